/* Pajek's two-mode .net files. Vertices share one numbering, in which the rows come first. */
#include <inttypes.h>

#include "base/memory.h"
#include "io/formats/formats.h"
#include "io/keywords.h"
#include "io/naming.h"

typedef enum section { OUTSIDE, VERTICES, EDGES, LISTS, MATRIX, NOT_A_NETWORK } section;

/* Until the end, the builder's column ends are vertex numbers: the split may not be known. */
typedef struct pajek_parser {
    bci_reader *reader;
    section section;
    int64_t vertex_count;     /* -1 before *Vertices */
    int64_t row_count;        /* -1 if the header does not say */
    int64_t last_row;         /* the highest vertex known to be a row, from 0 */
    int64_t first_column;     /* the lowest known to be a column */
    uint64_t cell_count;      /* read so far in a *Matrix */
    int64_t section_relation; /* the number after the section's keyword, or 0 */
    int64_t edge_relation;    /* that of the edges so far, or -1 */
    bool is_open_ended;       /* an Infomap file without *Vertices ends at its highest vertex */
    int64_t vertex_end;       /* one more than the highest vertex of any edge, from 0 */
    bci_names labels;
    uint32_t *label_of; /* index in `labels` + 1 for the first labeled_count vertices; 0 for none */
    size_t labeled_count, capacity;
} pajek_parser;

static bool read_sizes(pajek_parser *self)
{
    bci_reader *reader = self->reader;
    if (!bci_read_count(reader, 1, "the number of vertices", &self->vertex_count) ||
        !bci_declare_sides(reader, self->vertex_count, 0))
        return false;
    self->first_column = self->vertex_count;
    if (reader->records.fields.count < 3) return true;
    uint32_t last_row = 0;
    if (!bci_read_index(reader, 2, "the size of the first mode", self->vertex_count - 1, &last_row))
        return false;
    self->last_row = last_row;
    self->row_count = self->first_column = self->last_row + 1;
    return true;
}

static uint64_t get_cell_count(const pajek_parser *self)
{
    return self->section == MATRIX
               ? (uint64_t)(self->row_count * (self->vertex_count - self->row_count))
               : 0;
}

static section parse_section(bci_text word)
{
    if (bci_is_word(word, "*network")) return OUTSIDE;
    if (bci_is_word(word, "*vertices")) return VERTICES;
    if (bci_is_one_of(word, "*edges *arcs *links *bipartite")) return EDGES;
    if (bci_is_one_of(word, "*edgeslist *arcslist")) return LISTS;
    return bci_is_word(word, "*matrix") ? MATRIX : NOT_A_NETWORK;
}

/* Infomap's "*Bipartite N" starts a list of edges, and gives the number of the first column. */
static bool read_first_column(pajek_parser *self)
{
    bci_reader *reader = self->reader;
    self->is_open_ended |= self->vertex_count < 0;
    if (self->vertex_count < 0) self->first_column = self->vertex_count = BICOMM_MAX_NODES;
    uint32_t first_column = 0;
    if (!bci_read_index(reader, 1, "the first vertex of the second mode", self->vertex_count,
                        &first_column))
        return false;
    if (first_column <= BCI_MAX(self->last_row, 0) || first_column > self->first_column)
        return BCI_FAIL_DATA(&reader->records.input, 2,
                             "the second mode cannot start at vertex %" PRIu32, first_column + 1);
    self->row_count = self->first_column = first_column;
    self->last_row = self->row_count - 1;
    return true;
}

static bool start_section(pajek_parser *self)
{
    bci_records *records = &self->reader->records;
    bci_input *input = &records->input;
    bci_text word = bci_get_record_text(records, 0);
    section next = parse_section(word);
    if (!bci_check_complete(self->reader, self->cell_count, get_cell_count(self))) return false;
    /* A project's partitions and vectors have *Vertices lines of their own. */
    if (next == VERTICES && self->section == NOT_A_NETWORK) return true;
    self->section = next;
    self->cell_count = 0;
    if (next == NOT_A_NETWORK)
        return bci_is_one_of(word, "*partition *vector *permutation *cluster *hierarchy") ||
               BCI_FAIL_DATA(input, 1, "%s is not a Pajek section", bci_quote_text(word).text);
    if (next == OUTSIDE) return true;
    if (next == VERTICES)
        return self->vertex_count < 0
                   ? read_sizes(self)
                   : BCI_FAIL_DATA(input, 1, "a second network starts here: keep one");
    if (bci_is_word(word, "*bipartite")) return read_first_column(self);
    if (self->vertex_count < 0)
        return BCI_FAIL_DATA(input, 1, "*Vertices must come before the edges");
    self->section_relation = 0;
    bci_text relation = bci_get_record_text(records, 1);
    if (bci_starts_with(relation, ":"))
        self->section_relation = bci_parse_count(
            relation.length > 1 ? bci_skip_bytes(relation, 1) : bci_get_record_text(records, 2));
    if (self->section_relation < 0)
        return BCI_FAIL_DATA(input, 2, "expected the number of a relation after the colon");
    return next != MATRIX || (self->row_count >= 0 && !self->is_open_ended) ||
           BCI_FAIL_DATA(input, 1,
                         "a two-mode matrix needs the number of rows after that of *Vertices");
}

static bool reserve_label(pajek_parser *self, size_t vertex)
{
    if (vertex >= self->capacity) {
        size_t capacity = vertex + self->capacity + 256;
        uint32_t *grown = bci_reallocate(self->reader->importer.builder.context, self->label_of,
                                         capacity, sizeof *grown);
        if (!grown) return false;
        self->label_of = grown;
        self->capacity = capacity;
    }
    while (self->labeled_count <= vertex)
        self->label_of[self->labeled_count++] = 0;
    return true;
}

/* What may follow a label is a position, a shape, a drawing attribute or a list of times. */
static bool has_unquoted_space(const bci_records *records)
{
    bci_text next = bci_get_record_text(records, 2);
    return !records->fields.at[1].quoted && bci_classify_field(next) == BCI_WORDS &&
           next.data[0] != '[' &&
           !bci_is_one_of(next, "ellipse box diamond triangle cross empty house man woman circle "
                                "square sh s_size x_fact y_fact phi r q ic bc bw lc la lr lphi fos "
                                "font url");
}

static bool read_vertex(pajek_parser *self)
{
    bci_reader *reader = self->reader;
    bci_records *records = &reader->records;
    uint32_t vertex = 0;
    if (!bci_read_index(reader, 0, "the vertex", self->vertex_count, &vertex)) return false;
    if (records->fields.count < 2) return true;
    if (has_unquoted_space(records))
        return BCI_FAIL_DATA(&records->input, 3,
                             "%s follows the label: put one with spaces in quotes",
                             bci_quote_text(bci_get_record_text(records, 2)).text);
    if (!reserve_label(self, vertex)) return BCI_FAIL_INPUT_MEMORY(&records->input);
    if (self->label_of[vertex] != 0)
        return BCI_FAIL_DATA(&records->input, 1, "vertex %" PRIu32 " is listed twice", vertex + 1);
    bci_text label = bci_extract_name(records, 1, reader->importer.options.trim);
    int64_t index =
        bci_names_intern(&self->labels, reader->importer.builder.context, label.data, label.length);
    self->label_of[vertex] = (uint32_t)(index + 1);
    return index >= 0 || BCI_FAIL_INPUT_MEMORY(&records->input);
}

/* Takes a prefix such as "2:" off the record, and fails if its relation is not the first one. */
static bool check_relation(pajek_parser *self)
{
    bci_records *records = &self->reader->records;
    int64_t relation = self->section_relation;
    bci_text first = bci_get_record_text(records, 0);
    int64_t prefix = first.length > 1 && first.data[first.length - 1] == ':'
                         ? bci_parse_count((bci_text){first.data, first.length - 1})
                         : -1;
    if (prefix >= 0) {
        relation = prefix;
        memmove(records->fields.at, records->fields.at + 1,
                --records->fields.count * sizeof *records->fields.at);
    }
    if (self->edge_relation < 0) self->edge_relation = relation;
    return relation == self->edge_relation ||
           BCI_FAIL_DATA(&records->input, 1,
                         "a second relation starts here, and a graph holds only one: remove the "
                         "edges of the others");
}

static bci_text get_vertex_label(const pajek_parser *self, uint32_t vertex, bci_number_text *buffer)
{
    if (vertex < self->labeled_count && self->label_of[vertex] != 0)
        return bci_get_name_text(&self->labels, self->label_of[vertex] - 1);
    *buffer = bci_format_count((uint64_t)vertex + 1);
    return bci_make_text(buffer->text);
}

/* Adds the edge between two vertices, with the weight from field `index`. */
static bool add_entry(pajek_parser *self, size_t index, uint32_t row, uint32_t column,
                      double weight)
{
    bci_reader *reader = self->reader;
    self->vertex_end = BCI_MAX(self->vertex_end, (int64_t)column + 1);
    if (!bci_is_valid_weight(weight)) {
        bci_number_text buffers[2];
        const bci_text labels[2] = {get_vertex_label(self, row, &buffers[0]),
                                    get_vertex_label(self, column, &buffers[1])};
        if (!bci_resolve_irregular_weight(&reader->importer, &weight,
                                          bci_get_record_text(&reader->records, index), labels))
            return bci_forward_import_error(reader, index + 1);
    }
    return bci_add_edge(reader, row, column, weight);
}

/* Joins the vertices in the record's first field and in field `index`. */
static bool read_edge(pajek_parser *self, size_t index, double weight)
{
    bci_reader *reader = self->reader;
    uint32_t from = 0;
    uint32_t to = 0;
    if (!bci_read_index(reader, 0, "the vertex", self->vertex_count, &from) ||
        !bci_read_index(reader, index, "the vertex", self->vertex_count, &to))
        return false;
    self->last_row = BCI_MAX(self->last_row, BCI_MIN(from, to));
    self->first_column = BCI_MIN(self->first_column, BCI_MAX(from, to));
    if (self->last_row < self->first_column)
        return add_entry(self, 2, BCI_MIN(from, to), BCI_MAX(from, to), weight);
    return BCI_FAIL_DATA(
        &reader->records.input, index + 1,
        "vertices %" PRIu32 " and %" PRIu32 " are on the same side%s", from + 1, to + 1,
        self->row_count < 0 ? ", according to the edges so far: a two-mode network lists all "
                              "of one side's vertices first"
                            : "");
}

static bool read_weighted_edge(pajek_parser *self)
{
    /* Drawing attributes such as "c Blue" may follow the weight, or stand in its place. */
    bci_text third = bci_get_record_text(&self->reader->records, 2);
    bool is_weighted = third.length > 0 && (bci_classify_field(third) != BCI_WORDS ||
                                            self->reader->records.fields.count == 3);
    double weight = 1;
    return (!is_weighted || bci_read_weight(self->reader, 2, &weight)) &&
           read_edge(self, 1, weight);
}

static bool read_cell(pajek_parser *self, size_t index)
{
    uint64_t columns = (uint64_t)(self->vertex_count - self->row_count);
    uint64_t cell = self->cell_count++;
    double weight = 0;
    return bci_check_entry_count(self->reader, cell, get_cell_count(self)) &&
           bci_read_weight(self->reader, index, &weight) &&
           add_entry(self, index, (uint32_t)(cell / columns),
                     (uint32_t)((uint64_t)self->row_count + cell % columns), weight);
}

static bool read_record(pajek_parser *self)
{
    bci_records *records = &self->reader->records;
    if (bci_starts_with(bci_get_record_text(records, 0), "*")) return start_section(self);
    bool has_edges = self->section == EDGES || self->section == LISTS || self->section == MATRIX;
    if (has_edges && !check_relation(self)) return false;
    bool succeeded = true;
    switch (self->section) {
    case OUTSIDE:
        return BCI_FAIL_DATA(&records->input, 1,
                             "expected *Vertices; the skip option ignores any lines above it");
    case VERTICES:
        return read_vertex(self);
    case EDGES:
        return read_weighted_edge(self);
    case LISTS:
        for (size_t i = 1; succeeded && i < records->fields.count; i++)
            succeeded = read_edge(self, i, 1);
        return succeeded;
    case MATRIX:
        for (size_t i = 0; succeeded && i < records->fields.count; i++)
            succeeded = read_cell(self, i);
        return succeeded;
    default:
        return true;
    }
}

static bool split_sides(pajek_parser *self)
{
    bci_reader *reader = self->reader;
    bci_builder *builder = &reader->importer.builder;
    int64_t row_count = self->first_column;
    if (self->is_open_ended) self->vertex_count = self->vertex_end;
    bci_append_description(reader->importer.report, "Pajek, two-mode");
    if (self->row_count < 0)
        bci_append_description(
            reader->importer.report,
            "; the header gives no side sizes, so by the edges the first %" PRId64
            " vertices are rows",
            row_count);
    for (uint64_t i = 0; i < builder->count; i++)
        builder->end[BICOMM_COLUMNS][i] -= (uint32_t)row_count;
    for (size_t vertex = 0; vertex < self->labeled_count; vertex++) {
        uint32_t label = self->label_of[vertex];
        if (!bci_name_next_node(reader, (int64_t)vertex < row_count ? BICOMM_ROWS : BICOMM_COLUMNS,
                                bci_make_text(label ? bci_get_name(&self->labels, label - 1) : "")))
            return false;
    }
    return bci_declare_sides(reader, row_count, self->vertex_count - row_count) &&
           bci_name_remaining_nodes(reader, BICOMM_ROWS) &&
           bci_name_remaining_nodes(reader, BICOMM_COLUMNS);
}

bool bci_read_pajek(bci_reader *reader)
{
    pajek_parser self = {
        .reader = reader, .vertex_count = -1, .row_count = -1, .last_row = -1, .edge_relation = -1};
    reader->records.dialect = bci_make_dialect(" ", BCI_MARKED_COMMENTS);
    bool succeeded = true;
    while (succeeded && bci_read_record(&reader->records))
        succeeded = read_record(&self);
    succeeded = succeeded && bci_check_complete(reader, self.cell_count, get_cell_count(&self)) &&
                (reader->importer.builder.count == 0 || split_sides(&self));
    bci_names_release(&self.labels, reader->importer.builder.context);
    bci_release(reader->importer.builder.context, self.label_of);
    return succeeded;
}
