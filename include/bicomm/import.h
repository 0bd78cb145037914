/**
 * @file
 * Importing users' data, from a file or from arrays, with the same checks and a full report.
 *
 * The builders of graph.h take their arrays literally. bicomm_graph_import_arrays() also applies
 * the options and checks of the file readers: totals, missing values, repeated names, unoriented
 * edges, exclusions and transforms. docs/formats.md lists the rules, and read.h the errors.
 */
#ifndef BICOMM_IMPORT_H
#define BICOMM_IMPORT_H

#include <bicomm/read.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How a graph was imported, and what was merged, skipped or excluded. @since 1.1 */
typedef struct bicomm_import_report bicomm_import_report;

/** One finding of an import. The library makes it, and it lives as long as its report. @since 1.1
 */
typedef struct bicomm_import_note {
    size_t size;         /**< `sizeof(bicomm_import_note)` in the library. */
    const char *key;     /**< Such as `repeated_edges`; docs/formats.md lists the keys. */
    const char *message; /**< One line for the user, with the count and the first names. */
    int64_t count;       /**< The number of edges, cells, fields or nodes; at least 1. */
    int32_t is_warning;  /**< Non-zero if a program that prints no report should still show it. */
    int32_t reserved;    /**< Padding. */
} bicomm_import_note;

/**
 * Read a graph: bicomm_graph_read() with a full report.
 * @param[out] out    Yours to release with bicomm_graph_free().
 * @param[out] report May be NULL. Yours to release with bicomm_import_report_free().
 * @param context     May be NULL.
 * @param source      What to read.
 * @param options     May be NULL.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK or a failure.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_graph_import(bicomm_graph **out, bicomm_import_report **report,
                                             const bicomm_context *context,
                                             const bicomm_source *source,
                                             const bicomm_read_options *options,
                                             bicomm_error *error);

/** The values of bicomm_arrays::layout. @since 1.1 */
enum {
    BICOMM_LAYOUT_DENSE = 0, /**< A matrix: `weights` has `rows` times `columns` cells. */
    BICOMM_LAYOUT_COO = 1,   /**< A sparse matrix: `indices` has each entry's row and column. */
    /** A compressed matrix: `indices` has the offsets and indices of bicomm_graph_from_csr(). */
    BICOMM_LAYOUT_CSR = 2,
    /**
     * An edge list: like COO, but `names` has the distinct values of each of two fields, which
     * bicomm_read_options::sides assigns to sides. An index below `index_base` is a missing name.
     */
    BICOMM_LAYOUT_EDGES = 3
};

/** A matrix or an edge list in memory. It is used during the call only. @since 1.1 */
typedef struct bicomm_arrays {
    size_t size;             /**< `sizeof(bicomm_arrays)`. */
    int32_t layout;          /**< A `BICOMM_LAYOUT_` constant. */
    bicomm_type index_type;  /**< The type of indices and offsets. */
    bicomm_type weight_type; /**< The type of weights. */
    int32_t index_base;      /**< The first index and offset: 0, or 1 as in R and Julia. */
    int32_t column_major;    /**< Non-zero if dense or compressed arrays run column by column. */
    int32_t reserved;        /**< Must be 0. */
    int64_t rows;            /**< The number of rows. */
    int64_t columns;         /**< The number of columns. */
    int64_t count;           /**< The number of entries; ignored for a dense matrix. */
    const void *indices[2];  /**< As the layout says. */
    const void *weights;     /**< NaN is a missing value. NULL makes each sparse entry weigh 1. */
    /**
     * UTF-8 names for the rows, then for the columns, or NULL for a side without names. A name
     * that is NULL or empty is missing.
     */
    const char *const *names[2];
} bicomm_arrays;

/**
 * Build a graph from arrays, with the checks of the file readers, in linear time and memory.
 * @param[out] out    Yours to release with bicomm_graph_free().
 * @param[out] report May be NULL. Yours to release with bicomm_import_report_free().
 * @param context     May be NULL.
 * @param arrays      The data.
 * @param options     May be NULL. Only `binary`, `exclude`, `duplicate_names`, `missing`, `sides`,
 *                    `totals` and `transform` apply. Set `binary` for a boolean sparse matrix,
 *                    whose repeated entries must not add up.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK or a failure, as for the builders of graph.h.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_graph_import_arrays(
    bicomm_graph **out, bicomm_import_report **report, const bicomm_context *context,
    const bicomm_arrays *arrays, const bicomm_read_options *options, bicomm_error *error);

/**
 * Release a report.
 * @param report May be NULL.
 * @since 1.1
 */
BICOMM_API void bicomm_import_report_free(bicomm_import_report *report);

/**
 * The format that was given or chosen.
 * @param report The report.
 * @return The format; ::BICOMM_FORMAT_AUTO for arrays or NULL.
 * @since 1.1
 */
BICOMM_API bicomm_format bicomm_import_report_format(const bicomm_import_report *report);

/**
 * One line with each choice of layout, such as `table, comma-separated, with a header`.
 * @param report The report.
 * @return A string that lives as long as the report; NULL for NULL.
 * @since 1.1
 */
BICOMM_API const char *bicomm_import_report_description(const bicomm_import_report *report);

/**
 * One of the report's notes, in constant time. No two have the same key.
 * @param report,index Which note, from 0.
 * @return The note; NULL after the last.
 * @since 1.1
 */
BICOMM_API const bicomm_import_note *bicomm_import_report_note(const bicomm_import_report *report,
                                                               int64_t index);

/**
 * Where the graph's nodes were in the input, for a caller that keeps its own names or attributes.
 * @param report The report.
 * @return NULL if no node was removed, merged or moved. Otherwise one value per node of the graph,
 *         which lives as long as the report: the node's index from 0 among the input's rows
 *         followed by its columns. A merged node has the index of its first occurrence.
 * @since 1.1
 */
BICOMM_API const int32_t *bicomm_import_report_origins(const bicomm_import_report *report);

/** The meaning of the fields of delimited text. @since 1.1 */
typedef struct bicomm_text_layout {
    size_t size;          /**< `sizeof(bicomm_text_layout)`. */
    bicomm_format format; /**< ::BICOMM_FORMAT_EDGES or ::BICOMM_FORMAT_TABLE. */
    /**
     * The index from 0 of the fields with the row, the column and the weight, or -1 for none. A
     * table has at most the first, for its rows' names.
     */
    int32_t fields[3];
} bicomm_text_layout;

/**
 * Choose between an edge list and a table from the first 100 lines, as the reader does. To
 * interpret a data frame, pass its first rows as CSV, with the `header` option set.
 * @param[in,out] layout Its `size` must be set.
 * @param context    May be NULL.
 * @param source     Delimited text.
 * @param options    May be NULL.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure; ::BICOMM_ERR_DATA if two readings are plausible.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_detect_text_layout(bicomm_text_layout *layout,
                                                   const bicomm_context *context,
                                                   const bicomm_source *source,
                                                   const bicomm_read_options *options,
                                                   bicomm_error *error);

/**
 * Find the files of a 10x Genomics directory. Read the first as ::BICOMM_FORMAT_10X, with the other
 * two as bicomm_read_options::names. Decompress each one whose name ends in `.gz`.
 * @param[out] file_names Three static strings: the names within `directory` of the matrix, the
 *                        features and the barcodes.
 * @param directory       Its path.
 * @param[out] error      May be NULL.
 * @return ::BICOMM_OK, ::BICOMM_ERR_ARGUMENT, or ::BICOMM_ERR_IO if a file is absent.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_find_10x_files(const char *file_names[3], const char *directory,
                                               bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
