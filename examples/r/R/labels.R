# Conversion between tables of side, node and community, and the library's arrays of labels.

side_levels <- c("row", "column")

# The columns `side` and `node` of every node of `graph`, rows first.
list_nodes <- function(graph) {
  names <- list(graph$rows, graph$columns)
  side <- structure(rep.int(1:2, lengths(names)), levels = side_levels, class = "factor")
  if (is.character(graph$rows) || is.character(graph$columns)) names <- lapply(names, format_names)
  list(side = side, node = c(names[[1]], names[[2]], use.names = FALSE))
}

# The column that holds a table's communities: for a sweep, its best level.
get_community_column <- function(table) {
  if (inherits(table, "bicomm_sweep") && !"community" %in% names(table)) {
    return(paste0("level_", attr(table, "best_level")))
  }
  "community"
}

# As get_community_column(), but a table may have only each side's own communities.
get_group_column <- function(table) {
  has_groups_only <- "side_community" %in% names(table) && !"community" %in% names(table)
  if (has_groups_only) "side_community" else get_community_column(table)
}

# Returns whether each line of `table` is a row.
check_node_table <- function(table, column, name) {
  if (!is.data.frame(table) || !all(c("side", "node", column) %in% names(table))) {
    fail("%s must be a data frame with the columns side, node and %s", name, column)
  }
  side <- table[["side"]]
  sides <- if (identical(levels(side), side_levels)) as.integer(side) else match(side, side_levels)
  if (anyNA(sides)) {
    fail("%s has the side \"%s\", not \"row\" or \"column\"", name, side[is.na(sides)][1])
  }
  if (anyNA(table[["node"]])) fail("%s has a node that is NA", name)
  sides == 1L
}

# Returns the distinct `values` in ascending order, and 0-based `codes`, which are -1 for no label.
index_labels <- function(labels, unlabeled_value = -1) {
  if (is.factor(labels)) labels <- as.character(labels)
  indexed <- if (is.integer(labels)) .Call(C_index_ids, labels)
  if (!is.null(indexed)) {
    return(list(values = indexed$names, codes = indexed$index - 1L))
  }
  values <- sort(unique(labels), method = "radix")
  values <- values[!values %in% unlabeled_value]
  list(values = values, codes = match(labels, values, nomatch = 0L) - 1L)
}

# The list that build_labeling() in src/input.c reads. A table with exactly the nodes of `graph`, in
# order, needs no names. Further arguments go to index_labels().
encode_labels <- function(table, graph, column = get_community_column(table), ...,
                          name = deparse(substitute(table))) {
  is_row <- check_node_table(table, column, name)
  labels <- index_labels(table[[column]], ...)
  nodes <- list_nodes(graph)
  matches_by_name <- !identical(table[["node"]], nodes$node) ||
    !identical(is_row, as.integer(nodes$side) == 1L)
  node_names <- if (matches_by_name) format_names(table[["node"]])
  list(
    row_labels = labels$codes[is_row], column_labels = labels$codes[!is_row],
    row_names = node_names[is_row], column_names = node_names[!is_row],
    label_names = format_names(labels$values), values = labels$values,
    matches_by_name = matches_by_name
  )
}

# Raises an error unless `table` has a label for each node of `graph`, and no other node.
check_node_coverage <- function(table, graph, column) {
  nodes <- list_nodes(graph)
  index <- match_nodes(nodes, table)
  # A result's NA is a node that the library left without a label.
  if (!inherits(table, "bicomm_result")) index[is.na(table[[column]][index])] <- NA
  for (i in which(is.na(index))) {
    fail(
      "the partition has no label for %s \"%s\"; with partial = TRUE such nodes are unattached",
      nodes$side[i], format_names(nodes$node[i])
    )
  }
  for (i in setdiff(seq_len(nrow(table)), index)) {
    fail(
      "the graph has no %s \"%s\"; partial = TRUE ignores such nodes",
      table$side[i], format_names(table$node[i])
    )
  }
}

# `partition` may also be a vector with a label for each node, rows first.
encode_partition <- function(partition, graph, partial = FALSE) {
  if (is.atomic(partition) && !is.null(partition) && length(dim(partition)) < 2) {
    nodes <- list_nodes(graph)
    node_count <- length(nodes$node)
    if (length(partition) != node_count) {
      fail("partition has %d labels, but the graph has %d nodes", length(partition), node_count)
    }
    if (!is.null(names(partition)) && !identical(names(partition), format_names(nodes$node))) {
      fail("the names of partition are not the graph's nodes in order; give a data frame instead")
    }
    partition <- list2DF(c(nodes, list(community = unname(partition))))
  }
  labels <- encode_labels(partition, graph)
  column <- get_community_column(partition)
  if (!check_flag(partial) && (labels$matches_by_name || anyNA(partition[[column]]))) {
    check_node_coverage(partition, graph, column)
  }
  labels
}

# The labels that the library's `label_names` stand for, with the type of the user's `values`.
decode_label_names <- function(label_names, values) {
  if (is.numeric(values)) utils::type.convert(label_names, as.is = TRUE) else label_names
}

# For each line of `nodes`, its line in `table` or NA. Both have the columns side and node.
match_nodes <- function(nodes, table) {
  if (identical(nodes$side, table$side) && identical(nodes$node, table$node)) {
    return(seq_along(nodes$node))
  }
  get_keys <- function(x) paste(x$side, format_names(x$node))
  keys <- get_keys(table)
  for (key in keys[duplicated(keys)]) fail("the table lists %s twice", key)
  match(get_keys(nodes), keys)
}
