# The bipartite stochastic block model.

encode_block_model <- function(model, weight_model) {
  list(
    model = check_choice(model, c("auto", "general", "assortative")),
    weight_model = check_choice(weight_model, c("compressed", "counts"))
  )
}

create_block_model_result <- function(output, graph, weight_model) {
  output$summary$weight_model <- weight_model
  output$summary$blocks <- decode_graph(output$details)
  create_node_result(output, "bicomm_block_model", graph)
}

# Lets an earlier block model serve as a start, as pins or as the partition to evaluate.
use_groups_as_communities <- function(table) {
  if (is.data.frame(table) && "side_community" %in% names(table)) {
    table$community <- table$side_community
  }
  table
}

bicomm_fit_block_model <- function(x, ..., model = "auto", row_communities = NULL,
                                   column_communities = NULL, weight_model = "compressed") {
  arguments <- c(encode_block_model(model, weight_model), list(
    row_communities = check_optional_integer(row_communities),
    column_communities = check_optional_integer(column_communities)
  ))
  search <- prepare_search(x, lapply(list(...), use_groups_as_communities))
  output <- run_search("fit_block_model", search, arguments)
  create_block_model_result(output, search$graph, weight_model)
}

bicomm_evaluate_block_model <- function(x, partition = x, ..., model = "auto",
                                        weight_model = "compressed") {
  graph <- as_graph(x, list(...))
  arguments <- encode_block_model(model, weight_model)
  arguments$partition <- encode_partition(use_groups_as_communities(partition), graph)
  output <- run_graph_job("evaluate_block_model", graph, arguments)
  create_block_model_result(output, graph, weight_model)
}
