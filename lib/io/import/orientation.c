#include "io/import/orientation.h"

#include "base/memory.h"
#include "base/union_find.h"
#include "io/import/node_edits.h"

/* The edge list as a one-mode graph, in which a name is one node in either field. */
typedef struct one_mode_graph {
    bci_importer *importer;
    uint32_t row_count, node_count;
    uint32_t *node_of; /* for the rows and then the columns: the first node with the same name */
    /* Union-find over (node, color): element 2v + c stands for "node v has color c". */
    uint32_t *parent;
    uint32_t shared_text_node; /* a row whose name is text and is a column too, or BCI_NO_NODE */
} one_mode_graph;

static bci_quoted_text quote_node(const one_mode_graph *self, uint32_t node)
{
    bicomm_side side = node >= self->row_count;
    bci_number_text number;
    return bci_quote_text(bci_get_node_label(&self->importer->builder, side,
                                             side ? node - self->row_count : node, &number));
}

static bool is_numeric_id(bci_text name)
{
    double value = 0;
    return bci_parse_count(name) >= 0 || bci_parse_number(&value, name, '.');
}

static void match_names(one_mode_graph *self, bool adds_notes)
{
    const bci_names *names = self->importer->builder.names;
    bicomm_import_report *report = self->importer->report;
    bci_names_find_all(self->node_of + self->row_count, &names[BICOMM_ROWS],
                       &names[BICOMM_COLUMNS]);
    for (uint32_t node = 0; node < self->node_count; node++) {
        if (node < self->row_count || self->node_of[node] == BCI_NO_NODE) {
            self->node_of[node] = node;
            continue;
        }
        bci_text name = bci_get_name_text(&names[BICOMM_COLUMNS], node - self->row_count);
        bci_note_kind kind = is_numeric_id(name) ? BCI_NOTE_SHARED_IDS : BCI_NOTE_SHARED_NAMES;
        if (kind == BCI_NOTE_SHARED_NAMES && self->shared_text_node == BCI_NO_NODE)
            self->shared_text_node = self->node_of[node];
        if (adds_notes)
            bci_add_note(report, kind, 1,
                         bci_needs_example(report, kind) ? bci_quote_text(name).text : nullptr);
    }
}

static uint32_t get_edge_end(const one_mode_graph *self, uint64_t edge, bicomm_side field)
{
    return self->node_of[self->importer->builder.end[field][edge] + (field ? self->row_count : 0)];
}

/* Returns the first edge that closes an odd cycle, or the number of edges if there is none. */
static uint64_t find_odd_cycle(one_mode_graph *self)
{
    for (uint32_t element = 0; element < 2 * self->node_count; element++)
        self->parent[element] = element;
    uint64_t edge = 0;
    for (; edge < self->importer->builder.count; edge++) {
        uint32_t first = 2 * get_edge_end(self, edge, BICOMM_ROWS);
        uint32_t second = 2 * get_edge_end(self, edge, BICOMM_COLUMNS);
        if (bci_find_root(self->parent, first) == bci_find_root(self->parent, second)) break;
        bci_unite_sets(self->parent, first, second + 1);
        bci_unite_sets(self->parent, first + 1, second);
    }
    return edge;
}

static bool infer_sides(one_mode_graph *self, uint8_t *side)
{
    bci_importer *importer = self->importer;
    uint64_t odd_edge = find_odd_cycle(self);
    if (odd_edge < importer->builder.count)
        return BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                               "the sides cannot be inferred, since the edge between %s and %s "
                               "closes an odd cycle: remove it, or set the sides option to fields",
                               quote_node(self, get_edge_end(self, odd_edge, 0)).text,
                               quote_node(self, get_edge_end(self, odd_edge, 1)).text);
    uint32_t first_row = get_edge_end(self, 0, BICOMM_ROWS);
    uint32_t root[2] = {bci_find_root(self->parent, 2 * first_row),
                        bci_find_root(self->parent, 2 * first_row + 1)};
    for (uint64_t edge = 0; edge < importer->builder.count; edge++) {
        uint32_t node = get_edge_end(self, edge, BICOMM_ROWS);
        uint32_t own_root = bci_find_root(self->parent, 2 * node);
        if (own_root != root[0] && own_root != root[1])
            return BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                                   "the side of %s cannot be inferred, since no path connects its "
                                   "component to %s: put each edge's row first, and set the sides "
                                   "option to fields",
                                   quote_node(self, node).text, quote_node(self, first_row).text);
    }
    /* A node without edges stays on the side of its field. */
    for (uint32_t node = 0; node < self->node_count; node++) {
        uint32_t own_root = bci_find_root(self->parent, 2 * node);
        side[node] = own_root == root[1] || (own_root != root[0] && node >= self->row_count);
    }
    bci_append_description(importer->report, "; sides inferred, with %s among the rows",
                           quote_node(self, first_row).text);
    return bci_renumber_nodes(importer, self->node_of, side);
}

static bool apply_sides_option(one_mode_graph *self, bci_arena *arena, int32_t sides)
{
    bci_importer *importer = self->importer;
    self->node_of = bci_arena_array(arena, self->node_count, sizeof *self->node_of);
    if (arena->failed) return BCI_FAIL_IMPORT_MEMORY(importer);
    match_names(self, sides != BICOMM_SIDES_INFER);
    if (sides == BICOMM_SIDES_FIELDS ||
        (sides == BICOMM_SIDES_AUTO && self->shared_text_node == BCI_NO_NODE))
        return true;
    self->parent = bci_arena_array(arena, 2 * (uint64_t)self->node_count, sizeof *self->parent);
    uint8_t *side = bci_arena_array(arena, self->node_count, sizeof *side);
    if (arena->failed) return BCI_FAIL_IMPORT_MEMORY(importer);
    if (sides == BICOMM_SIDES_INFER) return infer_sides(self, side);
    return find_odd_cycle(self) < importer->builder.count ||
           BCI_FAIL_IMPORT(importer, BICOMM_ERR_DATA,
                           "%s is in both fields, as in an export from igraph or networkx that "
                           "lists edges in either direction: set the sides option to infer if a "
                           "name is one node, or to fields if each field is a side",
                           quote_node(self, self->shared_text_node).text);
}

bool bci_orient_edges(bci_importer *importer)
{
    const bci_names *names = importer->builder.names;
    int32_t sides = importer->options.sides;
    bool has_names = names[BICOMM_ROWS].count > 0 && names[BICOMM_COLUMNS].count > 0;
    if (sides == BICOMM_SIDES_INFER && (importer->shape != BCI_SHAPE_EDGE_LIST || !has_names))
        return BCI_FAIL_IMPORT(importer, BICOMM_ERR_ARGUMENT,
                               "the sides option can be infer only for an edge list with names");
    if (!has_names) return true;
    one_mode_graph self = {.importer = importer,
                           .row_count = names[BICOMM_ROWS].count,
                           .node_count = names[BICOMM_ROWS].count + names[BICOMM_COLUMNS].count,
                           .shared_text_node = BCI_NO_NODE};
    bci_arena arena = {.context = &importer->context};
    bool succeeded = apply_sides_option(
        &self, &arena, importer->shape == BCI_SHAPE_EDGE_LIST ? sides : BICOMM_SIDES_FIELDS);
    bci_arena_release(&arena);
    return succeeded;
}
