/*
 * A sweep's interactive page. This file writes the data, as inert template elements, and then
 * page.html, which displays it. A user's text appears only as escaped element content.
 */
#include "base/error.h"
#include "base/radix_sort.h"
#include "io/nodes.h"
#include "io/xml.h"
#include "plot/levels.h"
#include "plot/matrix.h"

constexpr uint32_t MAX_SEARCHABLE_NODES = 50'000; /* on each side */
/* Above this many edges the matrices get half as many bins, which bounds each at about 0.4 MB. */
constexpr uint64_t MAX_DETAILED_EDGES = 32'000;

static const char VIEWER[] = {
#embed "page.html"
    , '\0'};

typedef struct html_page {
    bci_sink html;
    bci_levels_figure figure;
    const bicomm_graph *graph;
    uint32_t *searchable; /* the nodes that the search covers, by decreasing strength */
    uint32_t searchable_count;
} html_page;

static bool select_searchable_nodes(html_page *page)
{
    const bicomm_graph *graph = page->graph;
    page->searchable =
        bci_argsort_descending(&page->figure.arena, graph->strength, graph->node_count);
    uint32_t side_count[2] = {};
    for (uint32_t i = 0; page->searchable && i < graph->node_count; i++)
        if (side_count[bci_get_side(graph, page->searchable[i])]++ < MAX_SEARCHABLE_NODES)
            page->searchable[page->searchable_count++] = page->searchable[i];
    return page->searchable != nullptr;
}

static void write_element(bci_sink *html, const char *tag, const char *text)
{
    bci_write_markup(html, "<%s>", tag);
    bci_write_xml(html, bci_make_text(text));
    bci_write_markup(html, "</%s>", tag);
}

static void write_head(html_page *page)
{
    const bci_figure_heading *heading = &page->figure.heading;
    const char *title = heading->title ? heading->title : "Communities at every resolution";
    bci_write_bytes(&page->html,
                    "<!DOCTYPE html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
                    "<meta name='viewport' content='width=device-width'>\n"
                    "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; "
                    "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    write_element(&page->html, "title", title);
    write_element(&page->html, "h1", title);
    write_element(&page->html, "p", heading->summary.text);
}

/* A row is an `i` element, and a column a `b` element. */
static void write_names(html_page *page)
{
    bci_write_markup(&page->html, "\n<template id='nodes' data-count='%d'>",
                     (int)page->graph->node_count);
    bci_number_text scratch;
    for (uint32_t i = 0; i < page->searchable_count; i++) {
        const uint32_t node = page->searchable[i];
        write_element(&page->html, bci_get_side(page->graph, node) == BICOMM_ROWS ? "i" : "b",
                      bci_get_node_name(page->graph, node, &scratch).data);
    }
    bci_write_bytes(&page->html, "</template>\n");
}

/* Each searchable node's community, or -1 if it is unattached, and its bin in the matrix. */
static void write_node_attributes(html_page *page, const bci_matrix *matrix,
                                  const bicomm_partition *partition)
{
    bci_write_bytes(&page->html, " data-communities='");
    for (uint32_t i = 0; i < page->searchable_count; i++) {
        const uint32_t label = partition->label[page->searchable[i]];
        bci_write_markup(
            &page->html, i ? ",%d" : "%d",
            label < partition->community_count ? (int)label + (int)matrix->options.index_base : -1);
    }
    bci_write_bytes(&page->html, "' data-bins='");
    for (uint32_t i = 0; i < page->searchable_count; i++)
        bci_write_markup(&page->html, i ? ",%d" : "%d", matrix->grid.bin[page->searchable[i]]);
    bci_write_bytes(&page->html, "'");
}

static void write_level_attributes(html_page *page, const bci_matrix *matrix, int slot)
{
    const bci_shown_levels *shown = &page->figure.shown;
    const bicomm_level *level = bci_get_shown_level(shown, slot);
    bci_sentence caption = {};
    bci_append(&caption, "%s from %s to %s; rank %d", matrix->options.parameter_name,
               bci_format_rounded(level->from, 3).text, bci_format_rounded(level->to, 3).text,
               (int)level->rank);
    const bci_number_text evidence = bci_format_evidence(level);
    if (*evidence.text) bci_append(&caption, "; evidence %s nats", evidence.text);
    bci_write_markup(&page->html, " data-level='%d' data-caption='",
                     shown->index[slot] + (int)matrix->options.index_base);
    bci_write_xml(&page->html, bci_make_text(caption.text));
    const bci_matrix_axis *y = &matrix->axis[BICOMM_ROWS], *x = &matrix->axis[BICOMM_COLUMNS];
    bci_write_markup(&page->html, "' data-axes='%f,%f,%f,%f,%f,%f'%s", y->start, y->end, y->pitch,
                     x->start, x->end, x->pitch,
                     shown->index[slot] == bicomm_sweep_best_level(shown->sweep) ? " data-best"
                                                                                 : "");
}

static bicomm_status write_level(html_page *page, int slot, const bicomm_objective *objective,
                                 bicomm_error *error)
{
    const bci_shown_levels *shown = &page->figure.shown;
    const bicomm_level *level = bci_get_shown_level(shown, slot);
    bci_matrix matrix = {.options = page->figure.options};
    matrix.options.community_labels = nullptr;
    bci_sentence score_name = {};
    bci_append(&score_name, "%s(%s = %s)",
               matrix.options.score_name ? matrix.options.score_name : "score",
               matrix.options.parameter_name, bci_format_rounded(level->parameter, 3).text);
    matrix.options.score_name = score_name.text;
    bicomm_status status =
        bicomm_sweep_score_level(&matrix.options.score, &level->parameter, 1, shown->sweep,
                                 shown->index[slot], objective, error);
    if (status != BICOMM_OK) return status;
    bci_arena arena = {.context = &page->graph->context};
    const bool is_detailed = page->graph->edge_count <= MAX_DETAILED_EDGES;
    if (bci_group_by_partition(&matrix.grouping, &arena, level->partition) &&
        bci_prepare_matrix(&matrix, &arena, is_detailed ? BCI_MAX_BINS : BCI_MAX_BINS / 2)) {
        bci_write_bytes(&page->html, "<template class='level'");
        write_level_attributes(page, &matrix, slot);
        write_node_attributes(page, &matrix, level->partition);
        bci_write_bytes(&page->html, ">");
        bci_draw_matrix(&page->html, &matrix);
        bci_write_bytes(&page->html, "</template>\n");
    } else {
        status = BCI_FAIL_MEMORY(error, "the plot");
    }
    bci_arena_release(&arena);
    return status;
}

static bicomm_status write_page(html_page *page, const bicomm_objective *objective,
                                bicomm_error *error)
{
    page->graph = page->figure.panel.graph;
    if (!select_searchable_nodes(page)) return BCI_FAIL_MEMORY(error, "the plot");
    write_head(page);
    /* The page's heading has the title, so its figures do not repeat it. */
    page->figure.heading.title = page->figure.options.title = nullptr;
    write_names(page);
    for (int slot = 0; slot < page->figure.shown.count && !page->html.failed; slot++) {
        bicomm_status status = write_level(page, slot, objective, error);
        if (status != BICOMM_OK) return status;
    }
    bci_write_bytes(&page->html, "<template id='overview-figure'>");
    bci_draw_levels(&page->html, &page->figure);
    bci_write_bytes(&page->html, "</template>\n");
    bci_write_bytes(&page->html, VIEWER);
    return bci_sink_finish(&page->html, error);
}

bicomm_status bicomm_plot_levels_html(bicomm_write_fn write, void *user, const bicomm_sweep *sweep,
                                      const bicomm_objective *objective,
                                      const bicomm_plot_options *options, bicomm_error *error)
{
    if (!write || !sweep) return BCI_FAIL_NULL_ARGUMENT(error, "write and sweep");
    html_page page = {.html = {.write = write, .user = user}};
    bicomm_status status = bci_prepare_levels(&page.figure, sweep, objective, options, error);
    if (status == BICOMM_OK) status = write_page(&page, objective, error);
    bci_arena_release(&page.figure.arena);
    return status;
}
