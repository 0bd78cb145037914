# The one entry into the C code, and the settings that all searches share.

# Returns the lists `summary`, `table` and `details` of src/job.h.
run_job <- function(name, arguments) {
  if (isTRUE(arguments[["progress"]])) {
    progress_bar <- utils::txtProgressBar(style = 3, file = stderr())
    on.exit(close(progress_bar))
    arguments[["progress"]] <- function(fraction) utils::setTxtProgressBar(progress_bar, fraction)
  }
  output <- lapply(.Call(C_run_job, name, arguments), function(section) {
    as.list(section)[rev(seq_along(section))]
  })
  missing_pin_count <- output$details[["missing_pin_count"]]
  if (!is.null(missing_pin_count)) {
    if (missing_pin_count > 0) {
      warn("the graph lacks %.0f of the nodes in pins", missing_pin_count)
    }
    output$details[["missing_pin_count"]] <- NULL
  }
  output
}

# A data frame from a section in which each record, such as a level, repeats the same names.
bind_records <- function(section) {
  fields <- unique(names(section))
  names(fields) <- fields
  list2DF(lapply(fields, function(field) {
    unlist(section[names(section) == field], use.names = FALSE)
  }))
}

encode_search <- function(graph, effort = "default", algorithm = NULL, seed = NULL, threads = 1,
                          time_limit = NULL, max_communities = NULL, start = NULL, pins = NULL,
                          progress = FALSE) {
  if (!is.null(time_limit) && check_number(time_limit) <= 0) fail("time_limit must be above 0")
  list(
    effort = check_choice(effort, c("default", "fast", "best")),
    algorithm = if (!is.null(algorithm)) check_string(algorithm),
    seed = check_search_seed(seed),
    threads = check_integer(threads),
    time_limit = time_limit,
    max_communities = check_optional_integer(max_communities),
    start = if (!is.null(start)) encode_labels(start, graph),
    pins = if (!is.null(pins)) encode_labels(pins, graph),
    progress = if (is.function(progress) || check_flag(progress)) progress
  )
}

search_setting_names <- names(formals(encode_search))[-1]

# The settings that define what a result optimizes. Its test and its stability use them again.
inherited_setting_names <- c("effort", "algorithm", "max_communities", "pins")

# Imports `x`, and returns its `graph`, the `settings` to store with the result, and the job's
# `arguments`. `settings` is list(...), and overrides `inherited`.
prepare_search <- function(x, settings, inherited = NULL) {
  check_setting_names(settings, c(search_setting_names, import_option_names))
  is_search_setting <- names(settings) %in% search_setting_names
  graph <- as_graph(x, settings[!is_search_setting], settings[["threads"]])
  settings <- c(settings[is_search_setting], inherited[!names(inherited) %in% names(settings)])
  list(
    graph = graph,
    settings = settings[names(settings) %in% inherited_setting_names],
    arguments = do.call("encode_search", c(quote(graph), settings)) # a traceback prints the call
  )
}

# Runs a job on `graph`, with node names only if labels among its arguments must be matched by name.
run_graph_job <- function(name, graph, arguments) {
  matches_by_name <- function(argument) is.list(argument) && isTRUE(argument[["matches_by_name"]])
  if (any(vapply(arguments, matches_by_name, NA))) graph <- attach_names(graph)
  run_job(name, c(list(graph = graph), arguments))
}

# `search` comes from prepare_search(). The summary gains the `seed` and `timed_out`.
run_search <- function(name, search, arguments) {
  output <- run_graph_job(name, search$graph, c(arguments, search$arguments))
  output$summary[["timed_out"]] <- isTRUE(output$summary[["timed_out"]])
  output$summary[["seed"]] <- search$arguments$seed
  output
}
