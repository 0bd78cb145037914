/* Melamed's benchmarks: equal sections of rows, each with a target set of columns. */
#include <inttypes.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "generate/generator.h"

typedef struct design {
    uint32_t sections, communities[2];
} design;

static const design DESIGNS[] = {[BICOMM_MELAMED_3_3] = {3, {3, 3}},
                                 [BICOMM_MELAMED_3_2] = {3, {3, 2}},
                                 [BICOMM_MELAMED_2_10] = {20, {2, 10}},
                                 [BICOMM_MELAMED_2_10_WIDE] = {20, {2, 10}}};

/* Which of `parts` equal ranges of `count` items contains `index`. */
static uint32_t get_part(int64_t index, int64_t count, uint32_t parts)
{
    return (uint32_t)(index * parts / count);
}

/* Every target is made of whole thirtieths of the columns. */
static bool is_target(bicomm_melamed_design kind, uint32_t section, uint32_t thirtieth)
{
    if (kind == BICOMM_MELAMED_3_3 || (kind == BICOMM_MELAMED_3_2 && section == 1))
        return thirtieth / 10 == section;
    if (kind == BICOMM_MELAMED_3_2) return thirtieth / 15 == section / 2;
    if (thirtieth / 15 != section / 10) return false;
    /* In each half, sections for a tenth alternate with bridges. */
    uint32_t tenth = section % 10 / 2;
    uint32_t within = thirtieth % 15;
    if (section % 2 == 0) return within / 3 == tenth;
    if (kind == BICOMM_MELAMED_2_10_WIDE) return within % 3 == 0;
    return within == 3 * tenth + 2 || within == (3 * tenth + 3) % 15;
}

/* Lists all the columns, those of the section's target first, and counts those. */
static uint32_t sort_columns(uint32_t *columns, const bicomm_melamed_model *model, uint32_t section)
{
    uint32_t inside = 0;
    uint32_t outside = (uint32_t)model->columns;
    for (uint32_t column = 0; column < model->columns; column++) {
        bool is_in_target = is_target(model->design, section, get_part(column, model->columns, 30));
        columns[is_in_target ? inside++ : --outside] = column;
    }
    return inside;
}

/* Joins a row to `count` distinct `candidates`, by a partial Fisher-Yates shuffle. */
static bool draw_columns(bci_generator *generator, bci_random *random, uint32_t row,
                         uint32_t *candidates, uint32_t candidate_count, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = i + bci_random_below(random, candidate_count - i);
        uint32_t column = candidates[index];
        candidates[index] = candidates[i];
        candidates[i] = column;
        if (!bci_builder_add(&generator->builder, row, column, 1)) return false;
    }
    return true;
}

static bool generate_edges(bci_generator *generator, const bicomm_melamed_model *model,
                           uint64_t seed)
{
    uint32_t *columns =
        bci_allocate(&generator->context, (uint64_t)model->columns, sizeof *columns);
    bci_random random = bci_random_stream(seed, 0);
    uint32_t degree = (uint32_t)model->degree;
    uint32_t sorted_for = UINT32_MAX;
    uint32_t target = 0;
    bool is_allocated = columns;
    for (uint32_t row = 0; is_allocated && row < model->rows; row++) {
        uint32_t section = get_part(row, model->rows, DESIGNS[model->design].sections);
        if (section != sorted_for) target = sort_columns(columns, model, section);
        sorted_for = section;
        uint32_t inside = 0;
        for (uint32_t edge = 0; edge < degree && inside < target; edge++)
            inside += bci_random_unit(&random) < model->inside;
        is_allocated = draw_columns(generator, &random, row, columns, target, inside) &&
                       draw_columns(generator, &random, row, columns + target,
                                    (uint32_t)model->columns - target, degree - inside);
    }
    bci_release(&generator->context, columns);
    return is_allocated;
}

static void label_nodes(uint32_t *label, const bicomm_melamed_model *model)
{
    const uint32_t *communities = DESIGNS[model->design].communities;
    uint32_t shift = communities[0] == communities[1] ? 0 : communities[0];
    for (int64_t row = 0; row < model->rows; row++)
        *label++ = get_part(row, model->rows, communities[0]);
    for (int64_t column = 0; column < model->columns; column++)
        *label++ = shift + get_part(column, model->columns, communities[1]);
}

static bicomm_status read_model(bicomm_melamed_model *model, const bicomm_melamed_model *given,
                                bicomm_error *error)
{
    bicomm_status status =
        bci_read_sized(model, sizeof *model, given, "bicomm_melamed_model", error);
    if (status != BICOMM_OK) return status;
    if (model->design < 0 || model->design >= (int32_t)BCI_LENGTH(DESIGNS) || model->reserved != 0)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "design must be a bicomm_melamed_design, and reserved must be 0");
    if (model->rows == 0) model->rows = 60;
    status = bci_check_at_least(model->rows, 20, "rows", error);
    if (status != BICOMM_OK) return status;
    if (model->columns == 0) model->columns = 2 * BCI_MIN(model->rows, BICOMM_MAX_NODES);
    if (model->degree == 0) model->degree = model->columns < 1200 ? 15 : 30;
    if (model->inside == 0) model->inside = 0.9;
    status = bci_check_at_least(model->columns, 30, "columns", error);
    if (status != BICOMM_OK) return status;
    if (model->degree < 0 || model->degree > model->columns / 2)
        return BCI_FAIL(error, BICOMM_ERR_ARGUMENT,
                        "degree must be from 1 to columns / 2 = %" PRId64 ", not %" PRId64,
                        model->columns / 2, model->degree);
    if (model->inside > 0 && model->inside <= 1) return BICOMM_OK;
    return BCI_FAIL(error, BICOMM_ERR_ARGUMENT, "inside must be in (0, 1], not %g", model->inside);
}

bicomm_status bicomm_generate_melamed(bicomm_graph **graph, bicomm_partition **planted,
                                      const bicomm_context *context,
                                      const bicomm_melamed_model *model, uint64_t seed,
                                      bicomm_error *error)
{
    bci_generator generator;
    bicomm_melamed_model own;
    bicomm_status status = bci_start_generator(&generator, graph, planted, 1, context, error);
    if (status == BICOMM_OK) status = read_model(&own, model, error);
    if (status == BICOMM_OK)
        status = bci_reserve_generator(&generator, (double)own.rows, (double)own.columns,
                                       (double)own.rows * (double)own.degree, error);
    if (status == BICOMM_OK && !generate_edges(&generator, &own, seed))
        status = BCI_FAIL_MEMORY(error, "the graph");
    if (status == BICOMM_OK) label_nodes(generator.label, &own);
    return bci_finish_generator(&generator, status, error);
}
