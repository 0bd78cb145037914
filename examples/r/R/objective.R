# Objectives, as lists that build_objective() in src/input.c reads.

create_objective <- function(name, parameter, ...) list(name = name, parameter = parameter, ...)

bicomm_objective <- function(terms, parameter = 1, bounds = c(-Inf, Inf),
                             splitting_never_hurts = FALSE, distant_targets = FALSE) {
  if (!is.function(terms)) fail("terms must be a function")
  if (!is.numeric(bounds) || length(bounds) != 2 || anyNA(bounds)) {
    fail("bounds must be two numbers")
  }
  objective <- create_objective(
    "custom", check_number(parameter),
    terms = terms, min_parameter = bounds[1], max_parameter = bounds[2],
    splitting_never_hurts = check_flag(splitting_never_hurts),
    distant_targets = check_flag(distant_targets)
  )
  structure(objective, class = "bicomm_objective")
}

barber_objective <- create_objective("qb", 1)

# The objective that the arguments select or, if they are all NULL, `default`.
select_objective <- function(chi, resolution, objective, default = barber_objective) {
  if (is.null(chi) + is.null(resolution) + is.null(objective) < 2) {
    fail("give only one of chi (for Q_bg), resolution (for Q_b) and objective")
  }
  if (!is.null(chi)) {
    create_objective("qbg", check_number(chi))
  } else if (!is.null(resolution)) {
    create_objective("qb", check_number(resolution))
  } else if (is.null(objective)) {
    default
  } else if (inherits(objective, "bicomm_objective")) {
    objective
  } else {
    fail("objective must come from bicomm_objective()")
  }
}

# `side` is "rows", "columns" or, for the graph itself as one mode, "both".
create_projection_objective <- function(side, null, weighting, resolution) {
  check_choice(null, c("newman", "guimera"))
  create_objective(
    null, check_number(resolution),
    domain = check_choice(side, c("both", "rows", "columns")),
    weighting = check_weighting(weighting)
  )
}

# The objective under which a result's communities were found; NULL if there is no single one.
get_result_objective <- function(x) {
  objective <- get_context(x)[["objective"]]
  if (inherits(x, "bicomm_sweep")) {
    objective$parameter <- attr(x, "intervals")$parameter[attr(x, "best_level")]
  }
  objective
}

format_objective_name <- function(objective) {
  switch(objective$name,
    qb = "Q_b",
    qbg = "Q_bg",
    "score"
  )
}

format_parameter_name <- function(objective) {
  switch(objective$name,
    qb = "gamma",
    qbg = "chi",
    "parameter"
  )
}

format_objective <- function(objective) {
  if (identical(objective, barber_objective)) {
    return("Q_b")
  }
  sprintf(
    "%s(%s = %.4g)",
    format_objective_name(objective), format_parameter_name(objective), objective$parameter
  )
}

# As select_objective(), where the default is the objective of `partition`, or else Q_b.
select_partition_objective <- function(partition, chi = NULL, resolution = NULL, objective = NULL) {
  default <- get_or_default(get_result_objective(partition), barber_objective)
  select_objective(chi, resolution, objective, default)
}
