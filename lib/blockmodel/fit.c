#include "blockmodel/fit.h"

#include "base/error.h"
#include "blockmodel/search.h"

static bicomm_status search_allowed_models(bci_block_fit *fit, bci_arena *arena,
                                           const bci_block_data *data,
                                           const bci_block_fit_settings *settings,
                                           bicomm_error *error)
{
    const bicomm_block_model_options *options = settings->options;
    bci_block_request request = {.data = data,
                                 .optimizer = settings->optimizer,
                                 .pool = settings->pool,
                                 .progress = settings->progress};
    bci_block_constraints general, assortative;
    if (options->model != BICOMM_BLOCK_STRUCTURE_ASSORTATIVE) {
        const bicomm_status status =
            bci_init_block_constraints(&general, arena, data, BICOMM_BLOCK_STRUCTURE_GENERAL,
                                       options, settings->optimizer, error);
        if (status != BICOMM_OK) return status;
        request.general = &general;
    }
    if (options->model != BICOMM_BLOCK_STRUCTURE_GENERAL) {
        bicomm_error reason;
        const bicomm_status status = bci_init_block_constraints(
            &assortative, arena, data, BICOMM_BLOCK_STRUCTURE_ASSORTATIVE, options,
            settings->optimizer, &reason);
        if (status == BICOMM_OK) request.assortative = &assortative;
        /* Constraints that only the general model can satisfy select that model. */
        else if (status != BICOMM_ERR_ARGUMENT || !request.general)
            return BCI_FAIL(error, status, "%s", reason.message);
    }
    const bci_block_constraints *best;
    const bicomm_status status = bci_search_block_model(fit->label, &best, &request, error);
    if (status == BICOMM_OK) fit->model = best->model;
    return status;
}

bicomm_status bci_fit_block_labels(bci_block_fit *fit, const bci_block_data *data,
                                   const bci_block_fit_settings *settings, bicomm_error *error)
{
    bci_arena arena = {.context = settings->pool->context};
    const bicomm_status status = search_allowed_models(fit, &arena, data, settings, error);
    bci_arena_release(&arena);
    return status;
}
