/**
 * @file
 * Reading graphs from files, memory and streams. docs/formats.md describes the formats.
 *
 * Text is UTF-8, and is read in blocks, so time and memory are linear in the graph. Results do
 * not depend on the locale. A message about the input starts with its name, line and column. One
 * that asks for an option calls it by its field's name, with a hyphen for the underscore.
 *
 * Every reader fails with:
 * - ::BICOMM_ERR_ARGUMENT for a missing pointer or a wrong option;
 * - ::BICOMM_ERR_IO if the source cannot be opened or read;
 * - ::BICOMM_ERR_DATA if the input is wrong, cut short, or has two plausible readings;
 * - ::BICOMM_ERR_LIMIT if it exceeds a limit in the options;
 * - ::BICOMM_ERR_MEMORY;
 * - ::BICOMM_ERR_CANCELLED if the progress callback asks to stop.
 */
#ifndef BICOMM_READ_H
#define BICOMM_READ_H

#include <bicomm/graph.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Supplies the next bytes of a stream. It runs on the calling thread only.
 * @param user        bicomm_source::user.
 * @param[out] buffer Where to put them.
 * @param capacity    The most that fit, which is at least 4096.
 * @return How many were supplied: 0 only at the end, and negative for a failure.
 */
typedef int64_t (*bicomm_read_fn)(void *user, void *buffer, size_t capacity);

/** Where text comes from. Set one of `path`, `data` and `read`. It is used during the call only. */
typedef struct bicomm_source {
    size_t size;         /**< `sizeof(bicomm_source)`. */
    const char *path;    /**< A file to open; on Windows its name is in UTF-8. */
    const void *data;    /**< Text in memory; it needs no NUL at its end. */
    bicomm_read_fn read; /**< A stream. */
    void *user;          /**< Passed to `read`. */
    const char *name;    /**< What messages call the source; by default its path. */
    uint64_t length;     /**< The bytes in `data`; for a stream, an estimate for progress, or 0. */
} bicomm_source;

/** A file format. */
typedef int32_t bicomm_format;

/** The values of ::bicomm_format, each with its name. */
enum {
    BICOMM_FORMAT_AUTO = 0,          /**< `auto`: chosen from the content. */
    BICOMM_FORMAT_EDGES = 1,         /**< `edges`: an edge on each line. */
    BICOMM_FORMAT_TABLE = 2,         /**< `table`: a biadjacency matrix, labelled or bare. */
    BICOMM_FORMAT_MATRIX_MARKET = 3, /**< `mtx`: coordinate or array. */
    BICOMM_FORMAT_KONECT = 4,        /**< `konect`: a bipartite KONECT file. */
    BICOMM_FORMAT_PAJEK = 5,         /**< `pajek`: a two-mode `.net` file. */
    BICOMM_FORMAT_DL = 6,            /**< `dl`: UCINET's data language. */
    BICOMM_FORMAT_GRAPHML = 7,       /**< `graphml`: for writing only. */
    /**
     * `10x`: Matrix Market from 10x Genomics. The second field of each line of the rows' file of
     * names, the gene symbol, is the name. See bicomm_find_10x_files(). @since 1.1
     */
    BICOMM_FORMAT_10X = 8
};

/**
 * Find a format by its name, in any letter case.
 * @param[out] out   The format.
 * @param name       One of the names listed with the constants.
 * @param[out] error May be NULL. Its message lists the names.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 */
BICOMM_API bicomm_status bicomm_format_from_name(bicomm_format *out, const char *name,
                                                 bicomm_error *error);

/**
 * A format's name.
 * @param format Any value.
 * @return A static string, or NULL if there is no such format.
 */
BICOMM_API const char *bicomm_format_name(bicomm_format format);

/** The answer to a question that a reader can usually settle from the content. */
typedef int32_t bicomm_choice;

/** The values of ::bicomm_choice. */
enum {
    BICOMM_AUTO = 0, /**< Decide from the content, and fail if it is ambiguous. */
    BICOMM_YES = 1,  /**< Yes. */
    BICOMM_NO = 2    /**< No. */
};

/** The values of bicomm_read_options::duplicate_names, each with its name. @since 1.1 */
enum {
    /** `auto`: an error in a table or a matrix; `number` in Pajek, DL and files of names. */
    BICOMM_DUPLICATES_AUTO = 0,
    BICOMM_DUPLICATES_SUM = 1,   /**< `sum`: nodes with one name become one node. */
    BICOMM_DUPLICATES_NUMBER = 2 /**< `number`: a repeat gets its number, as in `Smith #7`. */
};

/** The values of bicomm_read_options::missing, each with its name. @since 1.1 */
enum {
    BICOMM_MISSING_REFUSE = 0, /**< `refuse`: a missing weight or name is an error. */
    /** `skip`: a missing weight is no edge; a record or node without a name is left out. */
    BICOMM_MISSING_SKIP = 1,
    BICOMM_MISSING_KEEP = 2 /**< `keep`: like `refuse`, but text such as `NA` may be a name. */
};

/** The values of bicomm_read_options::sides, each with its name. @since 1.1 */
enum {
    /** `auto`: like `fields`, but an edge list that looks like an unoriented export is an error. */
    BICOMM_SIDES_AUTO = 0,
    BICOMM_SIDES_FIELDS = 1, /**< `fields`: one field has the rows, and the other the columns. */
    /**
     * `infer`: a name is one node in either field, and the first edge's first node is a row. An
     * odd cycle or a second connected component is an error.
     */
    BICOMM_SIDES_INFER = 2
};

/** The values of bicomm_read_options::totals, each with its name. @since 1.1 */
enum {
    /** `refuse`: a row or column of totals, percentages, means or dates is an error. */
    BICOMM_TOTALS_REFUSE = 0,
    BICOMM_TOTALS_KEEP = 1 /**< `keep`: every row and column is a node. */
};

/** The default limits on input. */
enum {
    BICOMM_DEFAULT_MAX_NODES = 200000000, /**< Rows and columns together. */
    BICOMM_DEFAULT_MAX_LINE = 64 << 20    /**< Bytes. */
};

/**
 * How to read. NULL means all defaults. The fields from `header` to `columns` describe delimited
 * text: edge lists and tables.
 */
typedef struct bicomm_read_options {
    size_t size;              /**< `sizeof(bicomm_read_options)`. */
    bicomm_format format;     /**< The graph's format. */
    int32_t binary;           /**< Non-zero to make every edge weigh 1, repeated or not. */
    bicomm_choice header;     /**< Whether the first line names the columns. */
    bicomm_choice row_labels; /**< Whether each line of a table starts with its row's name. */
    bicomm_choice trim;       /**< Whether spaces around a name are dropped. */
    int32_t separator;        /**< An ASCII character; a space means any run of blanks. */
    int32_t decimal;          /**< The decimal mark: an ASCII point or comma. */
    int32_t skip;             /**< How many lines to ignore at the start. */
    /**
     * An edge list's fields for the row, the column and the weight, each as a name in the header
     * or a number counted from 1. Give none, the first two (every line then weighs 1) or all three.
     */
    const char *columns[3];
    /**
     * Names for the rows, then for the columns, of a graph whose file has none; either may be
     * NULL. There is a line for each node, and its first tab-separated field is the name.
     */
    const bicomm_source *names[2];
    int64_t max_nodes;           /**< The most nodes; 0 means ::BICOMM_DEFAULT_MAX_NODES. */
    int64_t max_line;            /**< The longest line; 0 means ::BICOMM_DEFAULT_MAX_LINE. */
    bicomm_progress_fn progress; /**< Called for each block of input; may be NULL. */
    void *progress_user;         /**< Passed to `progress`. */
    /**
     * The names of rows and columns to leave out; a node without a name has its number from 1.
     * The prefix `row:` or `column:` selects one side. A name that matches no node is an error,
     * and so is a number that matches on both sides. @since 1.1
     */
    const char *const *exclude;
    int64_t exclude_count; /**< The length of `exclude`. @since 1.1 */
    /**
     * The field of a table that has the rows' names, as a heading or a number from 1. Other fields
     * of text are then ignored. @since 1.1
     */
    const char *label_column;
    /** A separator of 1 to 15 bytes, such as `::`, in place of `separator`. @since 1.1 */
    const char *separator_text;
    int32_t duplicate_names;    /**< A `BICOMM_DUPLICATES_` constant. @since 1.1 */
    int32_t missing;            /**< A `BICOMM_MISSING_` constant. @since 1.1 */
    int32_t sides;              /**< A `BICOMM_SIDES_` constant; for edge lists. @since 1.1 */
    int32_t totals;             /**< A `BICOMM_TOTALS_` constant. @since 1.1 */
    bicomm_transform transform; /**< Applied last. Min-max accepts negative values. @since 1.1 */
    int32_t reserved;           /**< Must be 0. @since 1.1 */
} bicomm_read_options;

/**
 * Set a field of the options from text, as the command does.
 * @param[in,out] options Its `size` must be set.
 * @param name  `format`, `header`, `row_labels`, `trim`, `separator`, `decimal`, `label_column`,
 *              `duplicate_names`, `missing`, `sides`, `totals` or `transform`. A hyphen may
 *              replace the underscore.
 * @param value The name of a constant, in any letter case; `point` or `comma` for `decimal`; for
 *              `separator`, `tab`, `space`, `comma`, `semicolon` or the separator itself. The
 *              options borrow the value of `separator` and `label_column`.
 * @param[out] error May be NULL. Its message lists the valid values.
 * @return ::BICOMM_OK or ::BICOMM_ERR_ARGUMENT.
 * @since 1.1
 */
BICOMM_API bicomm_status bicomm_read_options_set(bicomm_read_options *options, const char *name,
                                                 const char *value, bicomm_error *error);

/**
 * How a graph was read, in one line; bicomm_graph_import() gives the full report. Like
 * ::bicomm_error it needs no initialisation, and will never change.
 */
typedef struct bicomm_read_report {
    bicomm_format format; /**< The format that was given or chosen. */
    /**
     * One line to show the user, with each choice that was made: for example `edge list,
     * comma-separated, with a header; rows from "user", columns from "item", no weights`.
     */
    char description[508];
} bicomm_read_report;

/**
 * Read a graph. See read.h for the errors, and graph.h for the rules that every graph follows.
 * @param[out] out    Yours to release with bicomm_graph_free().
 * @param[out] report May be NULL.
 * @param context     May be NULL. Its threads share the parsing and the building.
 * @param source      What to read.
 * @param options     May be NULL.
 * @param[out] error  May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_graph_read(bicomm_graph **out, bicomm_read_report *report,
                                           const bicomm_context *context,
                                           const bicomm_source *source,
                                           const bicomm_read_options *options, bicomm_error *error);

/**
 * Read a graph from a file: bicomm_graph_read() with default options and no report.
 * @param[out] out   Yours to release with bicomm_graph_free().
 * @param context    May be NULL.
 * @param path       The file.
 * @param[out] error May be NULL.
 * @return ::BICOMM_OK or a failure.
 */
BICOMM_API bicomm_status bicomm_graph_read_file(bicomm_graph **out, const bicomm_context *context,
                                                const char *path, bicomm_error *error);

#ifdef __cplusplus
}
#endif
#endif
