/*
 * Reproduces Ghosh and Bassler's "Hierarchical Community Detection in Bipartite Networks". It
 * prints the values, and writes the figures of docs/modularity-density.md in the working directory.
 *
 *     cc modularity_density.c $(pkg-config --cflags --libs bicomm) -lm -o modularity_density
 *     ./modularity_density data/southern_women.tsv
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <bicomm/bicomm.h>

constexpr int PANEL_WIDTH = 230;
constexpr int PANEL_HEIGHT = 220;
constexpr int STEP_COUNT = 50;

static void check_condition(int success, const char *message)
{
    if (success) return;
    fprintf(stderr, "%s\n", message);
    exit(1);
}

#define CHECK(function, ...)                                                                       \
    do {                                                                                           \
        bicomm_error error;                                                                        \
        check_condition(function(__VA_ARGS__, &error) == BICOMM_OK, error.message);                \
    } while (0)

static FILE *create_file(const char *name)
{
    FILE *file = fopen(name, "w");
    check_condition(file != NULL, "cannot create a file in the working directory");
    return file;
}

static void close_file(FILE *file)
{
    check_condition(!ferror(file) && fclose(file) == 0, "cannot write an SVG file");
}

static FILE *begin_svg(const char *name, int column_count, int row_count)
{
    FILE *svg = create_file(name);
    fprintf(svg,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-size='12' "
            "font-family='sans-serif' text-anchor='middle'>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n",
            column_count * PANEL_WIDTH, row_count * PANEL_HEIGHT);
    return svg;
}

static void end_svg(FILE *svg)
{
    fputs("</svg>\n", svg);
    close_file(svg);
}

typedef struct axis {
    const char *name;
    double from, to;
} axis;

typedef struct phase {
    const char *name, *color;
} phase;

/* Okabe and Ito's orange and blue, which colour-blind readers can tell apart. */
static const phase merged = {"merged", "#e69f00"}, split = {"split", "#56b4e9"};

typedef struct diagram {
    axis x, y;
    const phase *below, *above;
} diagram;

/* The boundary is given at STEPS + 1 even steps across. */
static void draw_panel(FILE *svg, int index, const char *title, diagram kind,
                       const double *boundary)
{
    axis x = kind.x, y = kind.y;
    fprintf(svg, "<g transform='translate(%d %d)'>\n", 48 + index % 4 * PANEL_WIDTH,
            28 + index / 4 * PANEL_HEIGHT);
    fprintf(svg, "<rect width='170' height='150' fill='%s'/>\n<path d='M0 150", kind.above->color);
    for (int i = 0; i <= STEP_COUNT; i++)
        fprintf(svg, " L%.1f %.1f", 170.0 * i / STEP_COUNT, 150 * fmax(1 - boundary[i] / y.to, 0));
    fprintf(svg, " V150' fill='%s'/>\n", kind.below->color);
    if (boundary[0] < y.to) fprintf(svg, "<text x='40' y='14'>%s</text>\n", kind.above->name);
    if (boundary[STEP_COUNT] > y.to / 10)
        fprintf(svg, "<text x='142' y='145'>%s</text>\n", kind.below->name);
    fprintf(svg,
            "<text x='85' y='-9' font-weight='bold'>%s</text>\n"
            "<text y='165'>%g</text><text x='170' y='165'>%g</text><text x='85' y='168'>%s</text>\n"
            "<text x='-14' y='151'>%g</text><text x='-14' y='8'>%g</text>\n"
            "<text transform='translate(-14 75) rotate(-90)'>%s</text></g>\n",
            title, x.from, x.to, x.name, y.from, y.to, y.name);
}

/* Figures 2, 3 and 10, a row for each. */
static void draw_phases(void)
{
    static const struct {
        double chi, influence;
    } panels[] = {{0, 1e6}, {0.2, 1e6}, {0.5, 1e6}, {1, 1e6}, {1, 0},  {1, 10},
                  {1, 1e4}, {1, 1e6},   {0, 0},     {0, 3},   {0, 10}, {0, 50}};
    const diagram kind = {{"size ratio p", 0, 1}, {"density d", 0, 1}, &split, &merged};
    FILE *svg = begin_svg("phases.svg", 4, 3);
    for (int index = 0; index < 12; index++) {
        double boundary[STEP_COUNT + 1];
        char title[64];
        for (int i = 0; i <= STEP_COUNT; i++)
            CHECK(bicomm_critical_density, &boundary[i], panels[index].chi,
                  fmax(1e-9, (double)i / STEP_COUNT), panels[index].influence);
        snprintf(title, sizeof title, "chi = %g, t = %.0f", panels[index].chi,
                 panels[index].influence);
        draw_panel(svg, index, title, kind, boundary);
    }
    end_svg(svg);
}

static void print_critical_densities(void)
{
    static const double chis[] = {0.2, 0.5, 1, 2, 1000};
    puts("Critical density of equal cliques in a large network");
    for (size_t i = 0; i < sizeof chis / sizeof *chis; i++) {
        double density = 0;
        CHECK(bicomm_critical_density, &density, chis[i], 1, INFINITY);
        printf("  chi = %-5g %.6f\n", chis[i], density);
    }
}

static bicomm_sweep *run_chi_sweep(const bicomm_graph *graph, const bicomm_objective *qbg,
                                   double from, double to, bicomm_effort effort)
{
    const bicomm_sweep_options range = {sizeof range, from, to, .has_from = 1, .has_to = 1};
    bicomm_optimizer *optimizer = NULL;
    bicomm_sweep *sweep = NULL;
    CHECK(bicomm_optimizer_create, &optimizer, NULL);
    CHECK(bicomm_optimizer_set_effort, optimizer, effort);
    CHECK(bicomm_sweep_run, &sweep, graph, qbg, optimizer, &range);
    bicomm_optimizer_free(optimizer);
    return sweep;
}

/* The chi from which a ring's cliques are found one by one. */
static double find_resolving_chi(const bicomm_objective *qbg, int cliques, int size)
{
    bicomm_graph *ring = NULL;
    CHECK(bicomm_generate_ring, &ring, NULL, NULL, cliques, size);
    bicomm_sweep *sweep = run_chi_sweep(ring, qbg, 0, 0.5, BICOMM_EFFORT_FAST);
    const bicomm_level *finest = bicomm_sweep_level(sweep, bicomm_sweep_level_count(sweep) - 1);
    double chi = finest->from;
    check_condition(bicomm_partition_community_count(finest->partition) == cliques,
                    "cliques were missed");
    bicomm_sweep_free(sweep);
    bicomm_graph_free(ring);
    return chi;
}

static void print_ring(int cliques)
{
    bicomm_graph *ring = NULL;
    bicomm_partition *separate = NULL, *best = NULL;
    double separate_score = 0, best_score = 0;
    CHECK(bicomm_generate_ring, &ring, &separate, NULL, cliques, 2);
    CHECK(bicomm_score, &separate_score, separate, NULL);
    CHECK(bicomm_detect, &best, &best_score, ring, NULL, NULL);
    printf("  %2d cliques: %.6f apart, and at best %.6f with %d communities\n", cliques,
           separate_score, best_score, (int)bicomm_partition_community_count(best));
    bicomm_partition_free(best);
    bicomm_partition_free(separate);
    bicomm_graph_free(ring);
}

/* Equation 3, and how chi lifts that limit. */
static void draw_rings(const bicomm_objective *qbg)
{
    enum { MIN_CLIQUES = 4 };
    const diagram kind = {{"cliques in the ring", MIN_CLIQUES, MIN_CLIQUES + STEP_COUNT},
                          {"chi", 0, 0.2},
                          &merged,
                          &split};
    FILE *svg = begin_svg("ring.svg", 3, 1);
    for (int size = 2; size <= 4; size++) {
        double boundary[STEP_COUNT + 1];
        char title[64];
        for (int i = 0; i <= STEP_COUNT; i++)
            boundary[i] = find_resolving_chi(qbg, MIN_CLIQUES + i, size);
        snprintf(title, sizeof title, "cliques of size %d", size);
        draw_panel(svg, size - 2, title, kind, boundary);
    }
    end_svg(svg);
}

static void report_sweep(const char *title, const char *svg_path, bicomm_graph *graph,
                         const bicomm_objective *qbg, double from, double to)
{
    bicomm_sweep *sweep = run_chi_sweep(graph, qbg, from, to, BICOMM_EFFORT_DEFAULT);
    puts(title);
    for (int64_t i = 0; i < bicomm_sweep_level_count(sweep); i++) {
        const bicomm_level *level = bicomm_sweep_level(sweep, i);
        printf("  from chi = %9.6f: %3d communities, Q_bg = %.6f\n", level->from,
               (int)bicomm_partition_community_count(level->partition), level->score_from);
    }
    FILE *svg = create_file(svg_path);
    CHECK(bicomm_plot_sweep, bicomm_write_to_stdio, svg, sweep, qbg, "chi");
    close_file(svg);
    bicomm_sweep_free(sweep);
    bicomm_graph_free(graph);
}

int main(int argc, char **argv)
{
    check_condition(argc == 2, "usage: modularity_density SOUTHERN_WOMEN.tsv");
    bicomm_objective *qbg = NULL;
    bicomm_graph *women = NULL, *full = NULL, *matched = NULL;
    CHECK(bicomm_graph_read_file, &women, NULL, argv[1]);
    CHECK(bicomm_objective_qbg, &qbg, NULL, 1);
    CHECK(bicomm_generate_hierarchy, &full, NULL, NULL, 3, 6, 3, BICOMM_WIRING_FULL);
    CHECK(bicomm_generate_hierarchy, &matched, NULL, NULL, 3, 6, 3, BICOMM_WIRING_MATCHED);

    puts("Q_b of rings of 2 x 2 cliques");
    print_ring(4);
    print_ring(12);
    printf("  12 cliques come apart from chi = %.6f\n", find_resolving_chi(qbg, 12, 2));
    draw_rings(qbg);
    print_critical_densities();
    draw_phases();
    report_sweep("Hierarchy, full wiring", "hierarchy_full.svg", full, qbg, 0, 10);
    report_sweep("Hierarchy, matched wiring", "hierarchy_matched.svg", matched, qbg, 0, 10);
    report_sweep("Southern Women", "women_sweep.svg", women, qbg, -1, 2);

    bicomm_objective_free(qbg);
    return 0;
}
