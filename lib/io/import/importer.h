/* The state that file readers and array imports share, and their rules for irregular weights. */
#ifndef BCI_IO_IMPORT_IMPORTER_H
#define BCI_IO_IMPORT_IMPORTER_H

#include "base/error.h"
#include "graph/builder.h"
#include "io/import/report.h"
#include "io/number.h"

/* Selects the checks that apply. */
typedef enum bci_input_shape {
    BCI_SHAPE_DECLARED, /* a format that declares its nodes and sides: no structural check */
    BCI_SHAPE_EDGE_LIST,
    BCI_SHAPE_MATRIX
} bci_input_shape;

constexpr uint32_t BCI_NO_NODE = UINT32_MAX;

/* Merges node `index` into node `target` of its side, or removes it if that is BCI_NO_NODE. */
typedef struct bci_node_edit {
    bicomm_side side;
    uint32_t index, target;
} bci_node_edit;

/* It must not move. A function that takes one returns false after it has set `status`. */
typedef struct bci_importer {
    bicomm_context context;
    bicomm_read_options options;
    bci_input_shape shape;
    bci_builder builder;
    bicomm_import_report *report;
    bci_names excluded_names[2]; /* options.exclude, for each side */
    bci_node_edit *edits;        /* pending until bci_apply_node_edits() */
    size_t edit_count, edit_capacity;
    bicomm_status status;
    bicomm_error error; /* without a position, which the caller may prepend */
} bci_importer;

/* These evaluate to false. They are macros so that static analysis sees the value. */
#define BCI_FAIL_IMPORT(importer, failure, ...)                                                    \
    ((importer)->status = BCI_FAIL(&(importer)->error, failure, __VA_ARGS__), false)
#define BCI_FAIL_IMPORT_MEMORY(importer)                                                           \
    BCI_FAIL_IMPORT(importer, BICOMM_ERR_MEMORY, "out of memory for the graph")

/* Validates the caller's context and options. Always end with bci_importer_release(). */
[[nodiscard]] bool bci_importer_init(bci_importer *importer, const bicomm_context *context,
                                     const bicomm_read_options *options);

void bci_importer_release(bci_importer *importer);

/* Copies the message of a failed import to `error`, and returns its status. */
static inline bicomm_status bci_copy_import_error(const bci_importer *importer, bicomm_error *error)
{
    return BCI_FAIL(error, importer->status, "%s", importer->error.message);
}

/* The name that an entry of options.exclude stands for on `side`: without "row:" or "column:". */
bci_text bci_get_excluded_name(const char *entry, bicomm_side side);

static inline bool bci_is_excluded(const bci_importer *importer, bicomm_side side, bci_text name)
{
    return bci_names_find(&importer->excluded_names[side], name.data, name.length) >= 0;
}

/* Whether `name` is one of Web of Life's labels for sampling effort, and is to be left out. */
bool bci_is_sampling_effort(const bci_importer *importer, bci_text name);

/* A node's name, or else its number from 1, which is written to `buffer`. */
bci_text bci_get_node_label(const bci_builder *builder, bicomm_side side, uint32_t index,
                            bci_number_text *buffer);

/*
 * Applies the options to a weight that is negative, infinite or NaN (missing), between the nodes
 * with these labels. Leaves a value for bci_builder_add(), or fails. `text` is the weight as the
 * input has it, and may be empty.
 */
[[nodiscard]] bool bci_resolve_irregular_weight(bci_importer *importer, double *weight,
                                                bci_text text, const bci_text labels[2]);

/* The same, between two nodes of the builder. */
[[nodiscard]] bool bci_resolve_irregular_cell(bci_importer *importer, double *weight, bci_text text,
                                              uint32_t row, uint32_t column);

#endif
