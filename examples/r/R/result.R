# The class `bicomm_result`: a data frame whose attributes hold the summary. Its attribute `context`
# has the graph, the objective and the settings, so that other functions need only the result.

set_attributes <- function(x, values) {
  for (name in names(values)) attr(x, name) <- values[[name]]
  x
}

create_result <- function(columns, class, summary, graph = NULL, ...) {
  graph$pending_graph <- NULL
  attributes(columns) <- c(summary, list(
    names = names(columns), row.names = .set_row_names(length(columns[[1]])),
    class = c(class, "bicomm_result", "data.frame"), context = list(graph = graph, ...)
  ))
  columns
}

create_node_result <- function(output, class, graph, ...) {
  create_result(c(list_nodes(graph), output$table), class, output$summary, graph, ...)
}

get_context <- function(x) if (inherits(x, "bicomm_result")) attr(x, "context", exact = TRUE)

is_node_result <- function(x) inherits(x, "bicomm_result") && all(c("side", "node") %in% names(x))

# Whether a result still has a line for each node of its graph.
is_complete <- function(x) is_node_result(x) && nrow(x) == sum(dim(get_context(x)$graph))

check_complete <- function(x) {
  if (!is_complete(x)) fail("the result must have the side, the name and the line of every node")
}

get_summary_attributes <- function(x) {
  values <- attributes(x)
  values[!names(values) %in% c("names", "row.names", "class", "context")]
}

# Gives a data frame that was derived from `result` its class and attributes.
restore_result <- function(table, result) {
  if (!is.data.frame(table)) {
    return(table)
  }
  set_attributes(table, c(
    get_summary_attributes(result),
    list(context = get_context(result), class = class(result))
  ))
}

`[.bicomm_result` <- function(x, ...) restore_result(NextMethod(), x)

merge.bicomm_result <- function(x, y, ...) restore_result(merge(as.data.frame(x), y, ...), x)

transform.bicomm_result <- function(`_data`, ...) restore_result(NextMethod(), `_data`)

# The attributes of one result do not describe the lines of several.
rbind.bicomm_result <- function(...) {
  drop_attributes <- function(x) if (inherits(x, "bicomm_result")) list2DF(c(x)) else x
  do.call(rbind, lapply(list(...), drop_attributes))
}

as.data.frame.bicomm_result <- function(x, ...) {
  attr(x, "context") <- NULL
  class(x) <- "data.frame"
  x
}

print.bicomm_result <- function(x, n = 40, ...) {
  writeLines(format_header(x))
  print_lines(as.data.frame(x), n, ...)
  invisible(x)
}

print_lines <- function(table, n, ...) {
  print(utils::head(table, check_number(n)), ...)
  if (nrow(table) > n) cat("... and", nrow(table) - n, "more lines; print(x, n = Inf) shows all\n")
}

summary.bicomm_result <- function(object, ...) {
  values <- get_summary_attributes(object)
  is_scalar <- vapply(values, function(value) is.atomic(value) && length(value) == 1, NA)
  structure(
    c(values[is_scalar], list(table = tabulate_result(object))),
    header = format_header(object), class = "summary.bicomm_result"
  )
}

print.summary.bicomm_result <- function(x, n = 40, digits = 4, ...) {
  writeLines(attr(x, "header"))
  print_lines(x$table, n, digits = digits, row.names = FALSE, ...)
  invisible(x)
}
