# Measurements of a given partition.

# Runs a job that calls describe_partition() in src/analysis_jobs.c, and restores the user's labels.
run_partition_job <- function(name, graph, labels, ...) {
  output <- run_graph_job(name, graph, list(partition = labels, ...))
  output$table$community <- labels$values[output$table$community]
  output
}

bicomm_score_partition <- function(x, partition = x, ..., chi = NULL, resolution = NULL,
                                   objective = NULL, partial = FALSE) {
  objective <- select_partition_objective(partition, chi, resolution, objective)
  graph <- as_graph(x, list(...))
  labels <- encode_partition(partition, graph, partial)
  output <- run_partition_job("score_partition", graph, labels, objective = objective)
  nodes <- create_node_result(output, "bicomm_partition", graph, objective = objective)
  output$details$community <- labels$values[output$details$community]
  columns <- c(
    "community", "rows", "columns", "internal_edges", "internal_weight", "row_strength",
    "column_strength", "density", "contribution"
  )
  create_result(
    output$details[columns], "bicomm_scores", c(output$summary, list(nodes = nodes)), graph,
    objective = objective
  )
}

bicomm_compute_roles <- function(x, partition = x, ..., partial = FALSE) {
  objective <- select_partition_objective(partition)
  graph <- as_graph(x, list(...))
  labels <- encode_partition(partition, graph, partial)
  output <- run_partition_job("compute_roles", graph, labels, objective = objective)
  create_node_result(output, c("bicomm_roles", "bicomm_partition"), graph, objective = objective)
}

bicomm_compute_overlap <- function(x, partition = x, ..., side = "rows", threshold = 0,
                                   partial = FALSE) {
  graph <- as_graph(x, list(...))
  output <- run_partition_job(
    "compute_overlap", graph, encode_partition(partition, graph, partial),
    side = check_side(side), threshold = check_number(threshold)
  )
  details <- output$details
  entries <- seq_len(details$entry_count)
  list2DF(list(
    node = graph[[side]][details$node[entries]],
    community = output$table$community[match(details$label[entries], details$canonical_labels)],
    share = details$share[entries]
  ))
}

bicomm_compute_stability <- function(x, partition = x, ..., replicates = 100, resample = "edges",
                                     sample_fraction = 0.8, chi = NULL, resolution = NULL,
                                     objective = NULL, partial = FALSE) {
  search <- prepare_search(x, list(...), get_context(partition)[["settings"]])
  if (!is.null(search$arguments[["start"]])) fail("the searches for stability take no start")
  if (check_number(sample_fraction) <= 0) fail("sample_fraction must be above 0")
  arguments <- list(
    replicates = check_integer(replicates), sample_fraction = sample_fraction,
    resample = check_choice(resample, c("edges", "rows", "columns", "none"))
  )
  if (inherits(partition, "bicomm_sweep")) {
    if (!is.null(select_objective(chi, resolution, objective, NULL))) {
      fail("a sweep has its own objective, so chi, resolution and objective must be NULL")
    }
    output <- run_search("compute_level_stability", search, c(arguments, encode_sweep(partition)))
    intervals <- list2DF(c(attr(partition, "intervals"), output$table))
    return(set_attributes(intervals, output$summary))
  }
  objective <- select_objective(chi, resolution, objective, get_search_objective(partition))
  if (is.null(objective)) {
    fail("give the objective that found the partition: resolution = 1 for Q_b, chi, or objective")
  }
  labels <- encode_partition(partition, search$graph, partial)
  output <- run_search(
    "compute_stability", search, c(arguments, list(partition = labels, objective = objective))
  )
  output$table$community <- labels$values[output$table$community]
  create_node_result(
    output, c("bicomm_stability", "bicomm_partition"), search$graph,
    objective = objective, settings = search$settings
  )
}

# Only a search stores settings. The objective of a mere score may be a default.
get_search_objective <- function(partition) {
  if (!is.null(get_context(partition)[["settings"]])) get_result_objective(partition)
}

# Returns `is_row` and `codes` for each line. Each side's own communities get distinct codes.
encode_comparable_labels <- function(table, column, name) {
  column <- get_or_default(column, get_group_column(table))
  is_row <- check_node_table(table, column, name)
  codes <- index_labels(table[[column]])$codes
  if (column == "side_community") codes <- 2L * codes + is_row # -1 stays negative
  list(is_row = is_row, codes = codes)
}

compare_codes <- function(side, a, b) {
  if (length(a) > 0) {
    c(list(side = side, nodes = length(a)), run_job("compare_labels", list(a = a, b = b))$table)
  }
}

bicomm_compare_partitions <- function(a, b, column_a = NULL, column_b = NULL, partial = FALSE) {
  if (is.atomic(a) && is.atomic(b)) {
    if (length(a) != length(b)) fail("a has %d labels, but b has %d", length(a), length(b))
    return(list2DF(compare_codes("both", index_labels(a)$codes, index_labels(b)$codes)))
  }
  labels_a <- encode_comparable_labels(a, column_a, "a")
  labels_b <- encode_comparable_labels(b, column_b, "b")
  index <- match_nodes(a, b)
  # A side that one table omits entirely is not compared.
  side_sizes <- sapply(list(labels_a$is_row, labels_b$is_row), function(x) c(sum(x), sum(!x)))
  node_counts <- colSums(side_sizes * (side_sizes[, 1] > 0 & side_sizes[, 2] > 0))
  if (!check_flag(partial) && any(node_counts != sum(!is.na(index)))) {
    fail(
      "a and b list %d and %d nodes, but share %d; partial = TRUE compares those",
      node_counts[1], node_counts[2], sum(!is.na(index))
    )
  }
  shared <- which(labels_a$codes >= 0L & labels_b$codes[index] >= 0L)
  if (length(shared) == 0) fail("no node has a community in both a and b")
  compare_lines <- function(side, lines) {
    compare_codes(side, labels_a$codes[lines], labels_b$codes[index[lines]])
  }
  is_row <- labels_a$is_row[shared]
  bind_records(c(
    compare_lines("both", shared), compare_lines("row", shared[is_row]),
    compare_lines("column", shared[!is_row])
  ))
}
