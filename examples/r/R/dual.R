# Projections, and the methods that work on them.

check_memory_limit <- function(memory_limit) {
  check_optional_integer(memory_limit, max = max_exact_integer)
}

# The arguments that build_dual_options() in src/dual_jobs.c reads.
encode_dual_options <- function(method, null, weighting, resolution, steps, memory_limit,
                                row_clusters = NULL, column_clusters = NULL) {
  if (!identical(method, "walktrap") && length(c(steps, row_clusters, column_clusters))) {
    fail("steps and numbers of clusters need method = \"walktrap\"")
  }
  list(
    method = check_choice(method, c("multilevel", "walktrap")),
    row_objective = create_projection_objective("rows", null, weighting, resolution),
    column_objective = create_projection_objective("columns", null, weighting, resolution),
    steps = check_optional_integer(steps),
    memory_limit = check_memory_limit(memory_limit),
    row_clusters = check_optional_integer(row_clusters),
    column_clusters = check_optional_integer(column_clusters)
  )
}

# `side` is "rows", "columns" or "both".
select_side <- function(result, side) {
  if (side == "both") {
    return(result)
  }
  is_selected <- result$side == side_levels[check_side(side) + 1]
  restore_result(list2DF(lapply(result, `[`, is_selected)), result)
}

create_dual_result <- function(output, search) {
  if (length(output$details) > 0) output$summary$blocks <- decode_graph(output$details)
  create_node_result(output, "bicomm_dual", search$graph)
}

bicomm_dual <- function(x, ..., method = "multilevel", side = "both", null = "newman",
                        weighting = "product", resolution = 1, steps = NULL, row_clusters = NULL,
                        column_clusters = NULL, memory_limit = NULL) {
  check_choice(side, c("both", "rows", "columns"))
  arguments <- encode_dual_options(
    method, null, weighting, resolution, steps, memory_limit, row_clusters, column_clusters
  )
  arguments$omit_rows <- side == "columns"
  arguments$omit_columns <- side == "rows"
  search <- prepare_search(x, list(...))
  select_side(create_dual_result(run_search("detect_dual", search, arguments), search), side)
}

# The labels of one side of `table`, which may be a vector with a label for each node of that side.
encode_side_partition <- function(table, graph, side) {
  node_names <- graph[[paste0(side, "s")]]
  if (is.atomic(table)) {
    if (length(table) != length(node_names)) {
      fail("%ss has %d labels, but the graph has %d", side, length(table), length(node_names))
    }
    table <- data.frame(side, node = get_or_default(names(table), node_names), community = table)
  }
  column <- if ("side_community" %in% names(table)) "side_community" else "community"
  check_node_table(table, column, paste0(side, "s"))
  encode_labels(table[table$side == side, ], graph, column)
}

bicomm_join_partitions <- function(x, rows, columns, ...) {
  search <- prepare_search(x, list(...))
  create_dual_result(run_search("join_partitions", search, list(
    row_partition = encode_side_partition(rows, search$graph, "row"),
    column_partition = encode_side_partition(columns, search$graph, "column")
  )), search)
}

check_unconstrained_settings <- function(settings) {
  for (name in intersect(names(settings), c("start", "pins", "max_communities"))) {
    fail("this function does not take %s", name)
  }
  settings
}

convert_layer <- function(x, modes, index, options) {
  graph <- as_graph(x, options)
  modes <- get_or_default(modes, graph[["modes"]])
  if (!is.character(modes) || length(modes) != 2 || anyNA(modes) || !all(nzchar(modes))) {
    fail("layer %d needs the names of its two modes, in modes or in names(dimnames())", index)
  }
  graph$pending_graph <- NULL
  # Nodes without names are matched by position.
  if (!identical(graph$rows, seq_len(nrow(graph)))) graph$row_names <- format_names(graph$rows)
  if (!identical(graph$columns, seq_len(ncol(graph)))) {
    graph$column_names <- format_names(graph$columns)
  }
  c(graph, list(row_mode = modes[1], column_mode = modes[2]))
}

bicomm_detect_multipartite <- function(layers, modes = NULL, ..., method = "multilevel",
                                       null = "newman", weighting = "product", resolution = 1,
                                       steps = NULL, clusters = NULL, memory_limit = NULL) {
  if (!is.list(layers) || is.object(layers) || length(layers) == 0) {
    fail("layers must be a list of graphs")
  }
  if (!is.null(modes) && (!is.list(modes) || length(modes) != length(layers))) {
    fail("modes must be a list with two names for each layer")
  }
  settings <- check_setting_names(list(...), c(search_setting_names, import_option_names))
  check_unconstrained_settings(settings)
  is_option <- names(settings) %in% import_option_names
  search <- do.call(encode_search, c(list(NULL), settings[!is_option]))
  output <- run_job("detect_multipartite", c(
    list(layers = lapply(seq_along(layers), function(i) {
      convert_layer(layers[[i]], modes[[i]], i, settings[is_option])
    })),
    encode_dual_options(method, null, weighting, resolution, steps, memory_limit, clusters),
    search
  ))
  mode_table <- bind_records(output$details)
  mode <- factor(rep(mode_table$mode, mode_table$nodes), mode_table$mode)
  create_result(c(list(mode = mode), bind_records(output$table)), "bicomm_multipartite", list(
    score = output$summary$score, modes = mode_table,
    timed_out = isTRUE(output$summary[["timed_out"]]), seed = search$seed
  ))
}

bicomm_run_walktrap <- function(x, ..., side = "both", steps = NULL, clusters = NULL,
                                null = "newman", weighting = "product", resolution = 1,
                                memory_limit = NULL) {
  search <- prepare_search(x, check_unconstrained_settings(list(...)))
  output <- run_search("run_walktrap", search, list(
    objective = create_projection_objective(side, null, weighting, resolution),
    steps = check_optional_integer(steps), clusters = check_optional_integer(clusters),
    memory_limit = check_memory_limit(memory_limit)
  ))
  merges <- output$details
  output$summary$merges <- list2DF(
    list(first = merges$first + 1, second = merges$second + 1, score = merges$score)
  )
  select_side(create_node_result(output, "bicomm_walktrap", search$graph), side)
}

encode_projection <- function(side, weighting, min_weight, threads) {
  list(
    side = check_side(side), weighting = check_weighting(weighting),
    min_weight = check_number(min_weight), threads = check_integer(threads)
  )
}

bicomm_project_graph <- function(x, ..., side = "rows", weighting = "product", min_weight = 0,
                                 memory_limit = NULL, threads = 1) {
  arguments <- encode_projection(side, weighting, min_weight, threads)
  arguments$memory_limit <- check_memory_limit(memory_limit)
  graph <- as_graph(x, list(...), threads)
  pairs <- run_graph_job("project_graph", graph, arguments)$table
  names <- graph[[side]]
  list2DF(list(source = names[pairs$source], target = names[pairs$target], weight = pairs$weight))
}

bicomm_count_pairs <- function(x, ..., side = "rows", weighting = "product", min_weight = 0,
                               threads = 1) {
  arguments <- encode_projection(side, weighting, min_weight, threads)
  unlist(run_graph_job("count_pairs", as_graph(x, list(...), threads), arguments)$summary)
}
