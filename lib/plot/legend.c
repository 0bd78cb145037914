#include "plot/legend.h"

constexpr int SWATCH_SIZE = 11;
constexpr int LINE_HEIGHT = 18;
constexpr int ENTRY_GAP = 12;

double bci_draw_legend(bci_sink *svg, const bci_legend *legend, double top, double figure_width)
{
    if (legend->entry_count == 0) return top;
    if (svg) bci_draw_name(svg, BCI_MARGIN, top + SWATCH_SIZE - 1, BCI_BOLD, legend->title);
    double x = BCI_MARGIN + bci_measure_name(legend->title) + ENTRY_GAP;
    for (int i = 0; i < legend->entry_count; i++) {
        const bci_legend_entry *entry = &legend->entries[i];
        const double width = SWATCH_SIZE + 4 + bci_measure_name(entry->label.text);
        if (x + width > figure_width - BCI_MARGIN) {
            x = BCI_MARGIN;
            top += LINE_HEIGHT;
        }
        if (svg) {
            bci_open_rect(svg, x, top, SWATCH_SIZE, SWATCH_SIZE);
            bci_write_markup(svg, "fill='%s' opacity='%f'/>\n", entry->color, entry->opacity);
            bci_draw_name(svg, x + SWATCH_SIZE + 4, top + SWATCH_SIZE - 1, "", entry->label.text);
        }
        x += width + ENTRY_GAP;
    }
    return top + LINE_HEIGHT;
}
