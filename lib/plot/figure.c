#include "plot/figure.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"
#include "update/labeling.h"

constexpr int TITLE_HEIGHT = 20;
constexpr int FIRST_BASELINE = 26;
constexpr int NOTE_BASELINE = 44;
/* The width of BCI_HEADING_STYLE, and of a summary below a title, relative to plain text. */
constexpr double HEADING_SCALE = 1.4;
constexpr double SUBTITLE_SCALE = 1.2;

void bci_append(bci_sentence *sentence, const char *format, ...)
{
    const size_t length = strlen(sentence->text);
    va_list values;
    va_start(values, format);
    (void)vsnprintf(sentence->text + length, sizeof sentence->text - length, format, values);
    va_end(values);
}

void bci_append_count(bci_sentence *sentence, uint64_t count, const char *noun)
{
    const int length = (int)strlen(noun);
    const bool has_ies = count != 1 && noun[length - 1] == 'y';
    const char *regular_suffix = count == 1 ? "" : "s";
    bci_append(sentence, "%s %.*s%s", bci_format_count(count).text, length - has_ies, noun,
               has_ies ? "ies" : regular_suffix);
}

bicomm_status bci_read_plot_options(bicomm_plot_options *options, const bicomm_plot_options *given,
                                    const bicomm_graph *graph, bicomm_error *error)
{
    bicomm_status status =
        bci_read_sized(options, sizeof *options, given, "bicomm_plot_options", error);
    if (status != BICOMM_OK) return status;
    if (options->reserved != 0) return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "reserved must be 0");
    if (options->index_base != 0 && options->index_base != 1)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "index_base must be 0 or 1, not %d",
                        (int)options->index_base);
    if (options->title && !*options->title) options->title = nullptr;
    if (!options->parameter_name) options->parameter_name = "parameter";
    if (!graph) return BICOMM_OK;
    status = bci_check_labeling(options->community_labels, graph, "community_labels", error);
    return status == BICOMM_OK ? bci_check_labeling(options->track, graph, "track", error) : status;
}

void bci_begin_figure(bci_sink *svg, const bci_figure_heading *heading, double width, double height)
{
    const char *title = heading->title;
    const int offset = title ? TITLE_HEIGHT : 0;
    double text_width =
        fmax(bci_measure_line(heading->note.text),
             bci_measure_line(heading->summary.text) * (title ? SUBTITLE_SCALE : HEADING_SCALE));
    if (title) text_width = fmax(text_width, bci_measure_line(title) * HEADING_SCALE);
    width = ceil(fmax(width, text_width + 2 * BCI_MARGIN));
    height = ceil(height + offset);
    bci_write_markup(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%f' height='%f' viewBox='0 0 %f %f' "
        "font-family='Helvetica,Arial,sans-serif' font-size='%d' fill='" BCI_TEXT_COLOR "'>\n"
        "<rect width='%f' height='%f' fill='white'/>\n",
        width, height, width, height, BCI_FONT_SIZE, width, height);
    if (title) bci_draw_line(svg, BCI_MARGIN, FIRST_BASELINE, BCI_HEADING_STYLE, title);
    bci_write_markup(svg, "<g transform='translate(0 %d)'>\n", offset);
    bci_draw_line(svg, BCI_MARGIN, FIRST_BASELINE, title ? "font-size='13'" : BCI_HEADING_STYLE,
                  heading->summary.text);
    bci_draw_line(svg, BCI_MARGIN, NOTE_BASELINE, BCI_NOTE_STYLE, heading->note.text);
}

void bci_end_figure(bci_sink *svg)
{
    bci_write_bytes(svg, "</g>\n</svg>\n");
}
