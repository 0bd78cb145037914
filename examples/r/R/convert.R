# Conversion from and to the classes of the igraph and bipartite packages.

require_package <- function(name) {
  if (!requireNamespace(name, quietly = TRUE)) fail("this conversion needs the package %s", name)
}

# Vertices whose `type` is FALSE are the rows, as in igraph's biadjacency matrices.
convert_igraph <- function(x) {
  require_package("igraph")
  is_column <- igraph::vertex_attr(x, "type")
  if (!is_weight(is_column) || !all(is_column %in% 0:1)) {
    fail("the igraph graph needs the vertex attribute type: FALSE for rows and TRUE for columns")
  }
  is_column <- as.logical(is_column)
  names <- get_or_default(igraph::vertex_attr(x, "name"), seq_along(is_column))
  endpoints <- igraph::as_edgelist(x, names = FALSE)
  from <- endpoints[, 1]
  to <- endpoints[, 2]
  for (i in which(is_column[from] == is_column[to])) {
    fail("edge %d joins \"%s\" and \"%s\", of the same type", i, names[from[i]], names[to[i]])
  }
  side_indices <- ifelse(is_column, cumsum(is_column), cumsum(!is_column))
  row_vertices <- from + is_column[from] * (to - from)
  weights <- igraph::edge_attr(x, "weight")
  create_graph(
    "coo", names[!is_column], names[is_column], if (!is.null(weights)) check_weights(weights),
    side_indices[row_vertices], side_indices[from + to - row_vertices]
  )
}

bicomm_as_igraph <- function(x, ...) {
  require_package("igraph")
  graph <- as_graph(x, list(...))
  edges <- list_edges(graph)
  nodes <- list_nodes(graph)
  result <- igraph::make_graph(
    as.vector(rbind(edges$first, edges$second + nrow(graph))),
    n = length(nodes$node), directed = FALSE
  )
  node_columns <- if (is_node_result(x)) align_node_columns(x, graph)
  igraph::vertex_attr(result) <- c(
    list(name = format_names(nodes$node), type = nodes$side == "column"),
    node_columns[!names(node_columns) %in% c("name", "type")]
  )
  igraph::set_edge_attr(result, "weight", value = edges$weights)
}

# The slot `modules`: a line for the whole web at depth 0, and one for each module at depth 1.
# A line has the depth, a flag for the last module, and then the index of each member or 0.
create_module_matrix <- function(modules) {
  labels <- sort(unique(modules))
  indices <- seq_along(modules)
  members <- outer(labels, modules, `==`) * rep(indices, each = length(labels))
  rbind(c(0, 1, indices), cbind(1, labels == max(labels), members))
}

bicomm_as_module_web <- function(x, partition = x, ...) {
  require_package("bipartite")
  roles <- bicomm_compute_roles(x, partition, ...)
  web <- as.matrix(as_graph(roles))
  is_row <- roles$side == "row"
  # bipartite needs a row and a column in each module, and drops nodes without edges itself.
  has_edges <- c(rowSums(web), colSums(web)) > 0
  labels <- replace(roles$community, !has_edges, NA)
  is_kept <- !is.na(labels) & labels %in% intersect(labels[is_row], labels[!is_row])
  if (any(has_edges & !is_kept)) {
    warn(
      "the moduleWeb omits %s whose community lacks a row or a column",
      format_count(sum(has_edges & !is_kept), "node")
    )
  }
  web <- web[is_kept[is_row], is_kept[!is_row], drop = FALSE]
  row_order <- order(roles$position[is_row & is_kept])
  column_order <- order(roles$position[!is_row & is_kept])
  labels <- labels[is_kept]
  methods::new(
    methods::getClass("moduleWeb", where = asNamespace("bipartite")),
    originalWeb = web, moduleWeb = web[row_order, column_order, drop = FALSE],
    orderA = row_order, orderB = column_order,
    modules = create_module_matrix(match(labels, unique(labels[row_order]))),
    likelihood = attr(roles, "score")
  )
}
