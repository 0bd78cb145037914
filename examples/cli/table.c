#include "table.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "number.h"
#include "result.h"
#include "stop.h"

static void write_text(const table *out, const char *text)
{
    output_write(out->file, text, strlen(text));
}

static void write_cell(table *out, const char *text)
{
    write_text(out, text);
    out->filled = (out->filled + 1) % out->width;
    const char *separator = out->csv ? "," : "\t";
    write_text(out, out->filled ? separator : "\n");
}

table table_open(output *file, const char *const *headings)
{
    table out = {.file = file, .csv = get_output_format(file) == AS_CSV};
    while (headings[out.width])
        out.width++;
    for (size_t i = 0; i < out.width; i++)
        write_cell(&out, headings[i]);
    return out;
}

void table_text(table *out, const char *text)
{
    if (!out->csv) {
        write_cell(out, text);
        return;
    }
    char first = text[strspn(text, " '")];
    write_text(out, first && strchr("=+-@", first) ? "\"'" : "\"");
    for (; *text; text++) {
        if (*text == '"') write_text(out, "\"");
        output_write(out->file, text, 1);
    }
    write_cell(out, "\"");
}

void table_integer(table *out, int64_t value)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    write_cell(out, digits);
}

void table_number(table *out, double value)
{
    number_text number = format_number(value);
    write_cell(out, isfinite(value) ? number.digits : "");
}

const char *get_side_name(bicomm_side side)
{
    return side == BICOMM_ROWS ? "row" : "column";
}

void table_node(table *out, const bicomm_graph *graph, bicomm_side side, int64_t index)
{
    const char *name = bicomm_graph_node_name(graph, side, index);
    if (name)
        table_text(out, name);
    else
        table_integer(out, index + 1);
}

edge_arrays allocate_edge_arrays(const bicomm_graph *graph)
{
    int64_t count = bicomm_graph_edge_count(graph);
    return (edge_arrays){count, allocate(count, sizeof(int32_t)), allocate(count, sizeof(int32_t)),
                         allocate(count, sizeof(double))};
}

void free_edge_arrays(const edge_arrays *arrays)
{
    free(arrays->first);
    free(arrays->second);
    free(arrays->value);
}

void write_block_table(output *file, const bicomm_graph *blocks)
{
    edge_arrays edges = allocate_edge_arrays(blocks);
    check_status(bicomm_graph_copy_edges(edges.first, edges.second, edges.value, edges.count,
                                         blocks, &last_error));
    table out =
        table_open(file, (const char *[]){"row_community", "column_community", "weight", nullptr});
    for (int64_t i = 0; i < edges.count; i++) {
        table_integer(&out, edges.first[i]);
        table_integer(&out, edges.second[i]);
        table_number(&out, edges.value[i]);
    }
    output_close(file);
    free_edge_arrays(&edges);
}
