# The class `bicomm_graph`: a list of plain vectors that the library can read without a copy.

# The values of bicomm_arrays::layout.
layouts <- c(dense = 0L, coo = 1L, csc = 2L, edges = 3L)

# `first` and `second` are the entries' rows and columns or, for "csc", their offsets and rows.
create_graph <- function(layout, rows, columns, weights, first = NULL, second = NULL,
                         modes = NULL) {
  graph <- list(
    layout = layouts[[layout]], rows = rows, columns = columns, weights = weights, first = first,
    second = second, modes = modes
  )
  class(graph) <- "bicomm_graph"
  graph
}

# A graph from the details that add_graph() in src/output.c writes.
decode_graph <- function(details, rows = details$rows, columns = details$columns, modes = NULL) {
  graph <- create_graph("coo", rows, columns, details$weights, details$first, details$second, modes)
  graph$is_imported <- TRUE
  graph
}

# Makes the next job give the nodes their names, which costs time that most jobs can save.
attach_names <- function(graph) {
  graph$row_names <- format_names(graph$rows)
  graph$column_names <- format_names(graph$columns)
  graph
}

# The graph with its distinct edges in "coo" layout, sorted by row and then by column.
list_edges <- function(graph) {
  decode_graph(run_job("list_edges", list(graph = graph))$details, graph$rows, graph$columns)
}

dim.bicomm_graph <- function(x) c(length(x$rows), length(x$columns))

dimnames.bicomm_graph <- function(x) {
  structure(list(format_names(x$rows), format_names(x$columns)), names = x[["modes"]])
}

as.matrix.bicomm_graph <- function(x, ...) {
  edges <- list_edges(x)
  cells <- matrix(0, nrow(x), ncol(x), dimnames = dimnames(x))
  cells[cbind(edges$first, edges$second)] <- edges$weights
  cells
}

as.data.frame.bicomm_graph <- function(x, ...) {
  edges <- list_edges(x)
  list2DF(list(row = x$rows[edges$first], column = x$columns[edges$second], weight = edges$weights))
}

print.bicomm_graph <- function(x, ...) {
  totals <- run_job("list_edges", list(graph = x, summary_only = TRUE))$summary
  writeLines(c(
    sprintf(
      "A bipartite graph with %d rows, %d columns and %.0f edges of total weight %.7g",
      nrow(x), ncol(x), totals$edges, totals$total_weight
    ),
    sprintf("Read as: %s", attr(x, "read_as")),
    sprintf("Note: %s", attr(x, "notes")$message)
  ))
  invisible(x)
}
