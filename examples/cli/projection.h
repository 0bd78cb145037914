/* What the commands that project a side have in common. */
#ifndef CLI_PROJECTION_H
#define CLI_PROJECTION_H

#include <bicomm/bicomm.h>

#include "options.h"

/* --weighting and --memory-limit. */
extern const option_group projection_options;

/* Their values. Also adds the weighting to the summary. */
bicomm_projection_options get_projection_options(void);

/* The choices of an option that takes a side. The side is the choice's remainder by 2. */
#define SIDE_CHOICES "rows|columns|row|column"

#endif
