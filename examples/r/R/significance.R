# Null models, and the tests against them.

# `null` is a list of graphs, or an array whose third index is the replicate, as vegan simulates.
convert_null_graphs <- function(null, graph) {
  if (length(dim(null)) == 3) null <- asplit(unclass(null), 3)
  if (!is.list(null) || is.data.frame(null) || inherits(null, "bicomm_graph") || !length(null)) {
    fail("null must be the name of a model, a list of graphs, or an array with three dimensions")
  }
  lapply(unname(null), import_like, graph, list(totals = "keep"))
}

create_significance <- function(output, scores, objective) {
  summary <- c(output$summary, list(scores = scores))
  create_result(output$table, "bicomm_significance", summary, objective = objective)
}

bicomm_significance <- function(x, ..., replicates = 1000, null = "default", first_replicate = 0,
                                chi = NULL, resolution = NULL, objective = NULL) {
  objective <- select_partition_objective(x, chi, resolution, objective)
  search <- prepare_search(x, list(...), get_context(x)[["settings"]])
  arguments <- if (is.character(null)) {
    list(
      null = check_string(null), replicates = check_integer(replicates),
      first_replicate = check_integer(first_replicate, 0, max_exact_integer),
      adaptive_effort = is.null(search$settings[["effort"]])
    )
  } else {
    if (!missing(replicates) || !missing(first_replicate)) {
      fail("replicates and first_replicate do not apply to your own null graphs")
    }
    list(null_graphs = convert_null_graphs(null, search$graph))
  }
  output <- run_search("test_significance", search, c(arguments, list(objective = objective)))
  scores <- output$details$scores[seq_len(output$table$replicates)]
  create_significance(output, scores, objective)
}

# The arguments that build_significance() in src/input.c reads.
encode_significance <- function(x) {
  is_test <- inherits(x, "bicomm_significance") && nrow(x) == 1 &&
    all(c("score", "null", "normalized_modularity") %in% names(x))
  if (!is_test) fail("expected a complete result of bicomm_significance()")
  c(x[c("score", "null", "normalized_modularity")], list(scores = attr(x, "scores")))
}

bicomm_combine_significance <- function(tests) {
  if (!is.list(tests) || length(tests) == 0) fail("tests must be a list of results")
  parts <- lapply(tests, encode_significance)
  keys <- lapply(tests, function(test) list(test$score, test$null, attr(test, "seed")))
  if (length(unique(keys)) > 1) fail("the tests must have the same score, null and seed")
  arguments <- parts[[1]]
  arguments$scores <- unlist(lapply(parts, `[[`, "scores"), use.names = FALSE)
  output <- run_job("combine_significance", arguments)
  output$summary <- c(output$summary, attributes(tests[[1]])[c("effort_reduced", "seed")])
  output$summary$timed_out <- any(vapply(tests, attr, NA, "timed_out"))
  create_significance(output, arguments$scores, get_context(tests[[1]])$objective)
}

bicomm_generate_null_graph <- function(x, ..., null = "default", seed = NULL, replicate = 0) {
  graph <- as_graph(x, list(...))
  output <- run_graph_job("generate_null_graph", graph, list(
    null = check_string(null), seed = check_seed(seed),
    replicate = check_integer(replicate, 0, max_exact_integer)
  ))
  decode_graph(output$details, graph$rows, graph$columns, graph[["modes"]])
}
