/* The options of stability under resampling. */
#ifndef CLI_STABILITY_H
#define CLI_STABILITY_H

#include <bicomm/bicomm.h>

#include "options.h"

/* --stability, --resample and --sample-fraction. */
extern const option_group stability_options;

/* Returns nullptr unless --stability was given. The first call adds the settings to the summary. */
const bicomm_stability_options *get_stability_options(void);

#endif
