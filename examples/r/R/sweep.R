# Parameter sweeps, and the resolution limit.

bicomm_sweep <- function(x, ..., over = "chi", from = NULL, to = NULL, max_levels = 20,
                         nested = FALSE, objective = NULL) {
  built_in <- create_objective(c("qb", "qbg")[check_choice(over, c("gamma", "chi")) + 1], 1)
  objective <- select_objective(NULL, NULL, objective, built_in)
  search <- prepare_search(x, list(...))
  output <- run_search("run_sweep", search, list(
    objective = objective,
    from = if (!is.null(from)) check_number(from),
    to = if (!is.null(to)) check_number(to),
    max_levels = if (check_number(max_levels) != Inf) check_integer(max_levels),
    nested = check_flag(nested)
  ))
  names(output$table) <- paste0("level_", seq_along(output$table))
  records <- bind_records(output$details)
  output$summary$intervals <- list2DF(c(list(level = names(output$table)), records))
  create_node_result(
    output, "bicomm_sweep", search$graph,
    objective = objective, settings = search$settings
  )
}

# Returns the level's number.
check_level <- function(x, level) {
  if (!inherits(x, "bicomm_sweep")) fail("x must come from bicomm_sweep()")
  level_names <- attr(x, "intervals")$level
  if (is.character(level)) {
    return(check_choice(level, level_names) + 1)
  }
  if (is.null(level)) attr(x, "best_level") else check_integer(level, max = length(level_names))
}

# The arguments that build_sweep() in src/input.c reads.
encode_sweep <- function(x) {
  check_complete(x)
  context <- get_context(x)
  intervals <- attr(x, "intervals")
  levels <- lapply(seq_len(nrow(intervals)), function(i) {
    partition <- encode_labels(x, context$graph, intervals$level[i])
    c(lapply(intervals, `[`, i), list(partition = partition))
  })
  list(
    levels = structure(levels, names = intervals$level),
    objective = context$objective,
    levels_found = attr(x, "levels_found"),
    structure_detected = attr(x, "structure_detected"),
    first_partition = levels[[1]]$partition # tells run_graph_job() whether names are needed
  )
}

bicomm_select_level <- function(x, level = NULL) {
  level <- check_level(x, level)
  check_complete(x)
  context <- get_context(x)
  objective <- context$objective
  objective$parameter <- attr(x, "intervals")$parameter[level]
  labels <- encode_labels(x, context$graph, paste0("level_", level))
  output <- run_partition_job("score_partition", context$graph, labels, objective = objective)
  output$summary <- c(output$summary, attributes(x)["structure_detected"], level = level)
  create_node_result(
    output, "bicomm_partition", context$graph,
    objective = objective, settings = context$settings
  )
}

bicomm_score_level <- function(x, parameters, level = NULL) {
  if (!is.numeric(parameters)) fail("parameters must be numbers")
  arguments <- list(level = check_level(x, level), parameters = as.double(parameters))
  run_graph_job("score_level", as_graph(x), c(arguments, encode_sweep(x)))$table$score
}

# `values` may be a vector.
solve_resolution_limit <- function(job_name, values, size_ratio, influence, name) {
  shape <- list(size_ratio = check_number(size_ratio), influence = check_number(influence))
  vapply(values, function(value) {
    run_job(job_name, c(list(value = check_number(value, name)), shape))$summary$solution
  }, 0)
}

bicomm_compute_critical_density <- function(chi, size_ratio = 1, influence = Inf) {
  solve_resolution_limit("compute_critical_density", chi, size_ratio, influence, "chi")
}

bicomm_compute_resolving_chi <- function(density, size_ratio = 1, influence = Inf) {
  solve_resolution_limit("compute_resolving_chi", density, size_ratio, influence, "density")
}
