# Community detection, and the assignment of new nodes to known communities.

bicomm_detect <- function(x, ..., chi = NULL, resolution = NULL, objective = NULL,
                          keep_labels = NULL) {
  objective <- select_objective(chi, resolution, objective)
  search <- prepare_search(x, list(...))
  constraints <- search$arguments[c("start", "pins")]
  if (!is.null(keep_labels) && check_flag(keep_labels) && all(lengths(constraints) == 0)) {
    fail("keep_labels = TRUE needs start or pins")
  }
  output <- run_search("detect_communities", search, list(
    objective = objective,
    keep_start_labels = isTRUE(keep_labels), keep_pin_labels = !isFALSE(keep_labels)
  ))
  if (!is.null(output$details[["label_names"]])) {
    values <- c(if (isTRUE(keep_labels)) constraints$start$values, constraints$pins$values)
    labels <- decode_label_names(output$details$label_names, values)
    output$table$community <- labels[output$table$community]
  }
  create_node_result(
    output, "bicomm_partition", search$graph,
    objective = objective, settings = search$settings
  )
}

bicomm_assign_nodes <- function(x, partition, ..., chi = NULL, resolution = NULL,
                                objective = NULL) {
  objective <- select_partition_objective(partition, chi, resolution, objective)
  graph <- as_graph(x, list(...))
  labels <- encode_labels(partition, graph)
  output <- run_graph_job(
    "assign_unlabeled_nodes", graph,
    list(partition = labels, objective = objective)
  )
  output$table$community <- labels$values[output$table$community]
  create_node_result(output, "bicomm_partition", graph, objective = objective)
}

predict.bicomm_partition <- function(object, newdata, side = "rows", ...) {
  side_index <- check_side(side)
  graph <- as_graph(object)
  # A transform within the other side would take its range or its sums from newdata alone.
  transforms <- as.character(unlist(lapply(graph[["rescalings"]], `[[`, "transform")))
  has_own_scale <- inherits(newdata, "bicomm_graph") || "transform" %in% ...names()
  if (!has_own_scale && any(startsWith(transforms, side_levels[2 - side_index]))) {
    fail(
      "the transform \"%s\" depends on all %s: use bicomm_assign_nodes() on the whole network",
      transforms[1], side
    )
  }
  new_graph <- import_like(newdata, graph, list(...))
  labels <- encode_labels(object, graph)
  output <- run_job("assign_new_nodes", list(
    graph = attach_names(graph), new_graph = attach_names(new_graph), partition = labels,
    side = side_index, objective = select_partition_objective(object)
  ))
  structure(labels$values[output$table$community], names = format_names(new_graph[[side]]))
}
