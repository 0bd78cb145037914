# From R's matrices, data frames and igraph graphs to a `bicomm_graph` that the library has checked.

import_option_names <- c(
  "binary", "exclude", "duplicate_names", "missing", "sides", "totals", "transform"
)

is_weight <- function(x) is.numeric(x) || is.logical(x)

check_weights <- function(x) {
  if (!is_weight(x)) fail("weights must be numbers, not %s", class(x[0])[1])
  # The library reads neither 64-bit integers in doubles nor an integer NA.
  if (inherits(x, "integer64") || !is.double(x) && anyNA(x)) as.double(x) else x
}

convert_matrix <- function(x) {
  if (is.data.frame(x)) {
    for (i in which(!vapply(x, is_weight, NA))) {
      fail("column \"%s\" is not numeric; a matrix has its names in rownames()", names(x)[i])
    }
    x[] <- lapply(x, check_weights)
    x <- as.matrix(x)
  }
  if (length(dim(x)) != 2) {
    hint <- if (is.character(x)) "; bicomm_read_graph() reads files" else ""
    fail("expected a matrix, a data frame or a graph, not %s%s", class(x)[1], hint)
  }
  rows <- get_or_default(rownames(x), seq_len(nrow(x)))
  columns <- get_or_default(colnames(x), seq_len(ncol(x)))
  modes <- names(dimnames(x))
  if (!isS4(x) || !methods::is(x, "Matrix")) {
    return(create_graph("dense", rows, columns, check_weights(x), modes = modes))
  }
  if (!inherits(x, c("dgCMatrix", "ngCMatrix"))) {
    x <- methods::as(methods::as(x, "CsparseMatrix"), "generalMatrix")
  }
  weights <- if (methods::.hasSlot(x, "x")) check_weights(x@x)
  create_graph("csc", rows, columns, weights, x@p + 1L, x@i + 1L, modes) # messages count from 1
}

index_numbers <- function(ids) {
  nodes <- .Call(C_index_ids, ids)
  if (!is.null(nodes)) {
    return(nodes)
  }
  names <- sort(unique(ids))
  list(index = match(ids, names), names = names)
}

index_text <- function(endpoints) {
  nodes <- .Call(C_index_strings, as.character(endpoints))
  names <- unique(nodes$names) # which compares across encodings
  if (length(names) == length(nodes$names)) {
    return(nodes)
  }
  list(index = match(nodes$names, names)[nodes$index], names = names)
}

# Returns the `index` of each edge's node on one side, and the `names` that it indexes.
index_nodes <- function(endpoints, side) {
  if (!is.atomic(endpoints) || !is.null(dim(endpoints))) fail("each edge needs one %s name", side)
  if (is.factor(endpoints)) {
    list(index = unclass(endpoints), names = levels(endpoints))
  } else if (is.numeric(endpoints) && !inherits(endpoints, "integer64")) {
    index_numbers(as.vector(endpoints))
  } else {
    index_text(endpoints)
  }
}

convert_edges <- function(x, row = 1, column = 2, weight = NULL) {
  if (is.matrix(x)) x <- as.data.frame(x)
  if (!is.data.frame(x)) fail("expected a data frame, not %s", class(x)[1])
  if (nrow(x) == 0) fail("the graph has no edges")
  find_column <- function(key) {
    index <- match(key, if (is.character(key)) names(x) else seq_along(x))
    if (length(index) != 1 || is.na(index)) fail("there is no column %s", deparse1(key))
    index
  }
  fields <- c(find_column(row), find_column(column))
  rows <- index_nodes(.subset2(x, fields[1]), "row")
  columns <- index_nodes(.subset2(x, fields[2]), "column")
  weights <- if (!is.null(weight)) check_weights(.subset2(x, find_column(weight)))
  create_graph(
    "edges", rows$names, columns$names, weights, rows$index, columns$index, names(x)[fields]
  )
}

# Whether the row names of a numeric data frame name nodes. R itself writes "7.1" when it repeats a
# line of an edge table, and "june.7" and "july.7" when it binds tables of ids.
has_row_labels <- function(x) {
  labels <- attr(x, "row.names")
  if (!is.character(labels) || all(grepl("^[0-9.]+$", labels))) {
    return(FALSE)
  }
  prefixes <- sub("[.][0-9]+$", "", labels)
  is_bound <- all(prefixes != labels) && any(prefixes != prefixes[1]) && anyDuplicated(prefixes)
  ids <- unlist(x[seq_len(min(2, ncol(x)))], use.names = FALSE)
  !is_bound || !isTRUE(all(ids >= 1 & ids == floor(ids)))
}

# Applies the library's rules for delimited files to the first lines of a data frame.
detect_frame_layout <- function(x) {
  lines <- seq_len(min(nrow(x), 100))
  fields <- lapply(unclass(x), function(values) {
    if (is_weight(values)) as.double(values[lines]) else as.character(values[lines])
  })
  indices <- seq_along(fields)
  has_default_names <- all(names(x) == paste0("V", indices) | names(x) == paste0("X", indices))
  run_job("detect_layout", list(
    fields = fields, headings = if (!has_default_names) names(x),
    text_options = c(header = if (has_default_names) "no" else "yes", separator = ",")
  ))$summary
}

fail_ambiguous_frame <- function(condition = NULL) {
  # The library's message also has a position and an option, which apply only to files.
  pattern <- "^the data frame: (line [^:]*: )?(.*?)(: set .*)?$"
  cause <- sub(pattern, " (\\2)", condition$message, perl = TRUE)
  fail(paste(
    "cannot determine the layout of this data frame%s: for one line per edge use",
    "bicomm_edges(x, row, column, weight), and for a matrix with row names use bicomm_matrix(x)"
  ), paste(cause, collapse = ""))
}

# Accepts a data frame only if it has exactly one plausible reading.
convert_frame <- function(x) {
  is_numeric <- vapply(x, is_weight, NA, USE.NAMES = FALSE)
  if (all(is_numeric)) {
    return(if (has_row_labels(x)) convert_matrix(x) else fail_ambiguous_frame())
  }
  if (length(x) == 2 || nrow(x) == 0) {
    return(convert_edges(x))
  }
  layout <- tryCatch(detect_frame_layout(x), error = fail_ambiguous_frame)
  if (identical(is_numeric, c(FALSE, FALSE, TRUE)) && identical(layout$fields, 1:3)) {
    return(convert_edges(x, weight = 3))
  }
  if (layout$format != "table" || !identical(which(!is_numeric), layout$fields[1])) {
    fail_ambiguous_frame()
  }
  graph <- convert_matrix(x[is_numeric])
  graph$rows <- as.character(x[[layout$fields[1]]])
  graph
}

# `options` is a named list. The library parses and validates the options that are text.
encode_read_options <- function(options) {
  options <- options[!vapply(options, is.null, NA)]
  is_text <- !names(options) %in% c("binary", "exclude", "columns", "skip", "max_nodes", "max_line")
  format_option <- function(name) {
    value <- options[[name]]
    if (isTRUE(value) || isFALSE(value)) value <- if (value) "yes" else "no"
    check_string(if (is.numeric(value)) format_names(value) else value, name)
  }
  if (!length(options[["columns"]]) %in% c(0, 2, 3)) fail("columns must have 2 or 3 elements")
  if (anyNA(options[["exclude"]])) fail("exclude must not contain NA")
  list(
    binary = check_flag(get_or_default(options[["binary"]], FALSE), "binary"),
    exclude = format_names(options[["exclude"]]),
    columns = format_names(options[["columns"]]),
    skip = check_optional_integer(options[["skip"]], min = 0, name = "skip"),
    max_nodes = check_optional_integer(options[["max_nodes"]], name = "max_nodes"),
    max_line = check_optional_integer(options[["max_line"]], name = "max_line"),
    text_options = vapply(names(options)[is_text], format_option, "")
  )
}

# Stores the report of an import as attributes of `graph`, and raises its warnings.
attach_report <- function(graph, output) {
  if (length(output$table) > 0) {
    notes <- bind_records(output$table)
    for (message in notes$message[notes$is_warning]) warn("%s", message)
    attr(graph, "notes") <- notes
  }
  graph
}

# The graph after an import that changed its edges or nodes. Numeric ids stay numbers.
decode_imported_graph <- function(graph, details, options) {
  names <- list(graph$rows, graph$columns)
  if (identical(options[["duplicate_names"]], "number")) {
    names <- list(details$rows, details$columns)
  } else if (!is.null(details[["origins"]])) {
    is_row <- seq_along(details$origins) <= length(details$rows)
    names <- lapply(list(details$origins[is_row], details$origins[!is_row]), function(origins) {
      list_nodes(graph)$node[origins]
    })
  }
  decode_graph(details, names[[1]], names[[2]], graph[["modes"]])
}

# A graph's `rescalings` list the options that changed its weights, one element for each import.
append_rescaling <- function(rescalings, options) {
  rescaling <- options[names(options) %in% c("binary", "transform")]
  if (length(rescaling) > 0) c(rescalings, list(rescaling)) else rescalings
}

# Imports `x` with the weight scale of `reference`. A `bicomm_graph` keeps its own scale.
import_like <- function(x, reference, options) {
  rescalings <- if (!inherits(x, "bicomm_graph")) reference[["rescalings"]]
  if (length(rescalings) == 0 || any(c("binary", "transform") %in% names(options))) {
    return(as_graph(x, options))
  }
  Reduce(as_graph, rescalings[-1], as_graph(x, c(options, rescalings[[1]])))
}

# Holds the pointer to the last import's graph; see add_pending_graph() in src/input.h.
last_import <- new.env()

import_graph <- function(graph, options, threads = NULL) {
  check_setting_names(options, import_option_names)
  rescalings <- append_rescaling(graph[["rescalings"]], options)
  if (isTRUE(graph[["is_imported"]])) {
    if (length(options) == 0) {
      return(graph)
    }
    # It has passed the checks, or the user has waived them.
    if (graph$layout == layouts[["edges"]]) graph$layout <- layouts[["coo"]]
    if (isTRUE(graph[["binary"]])) options$binary <- TRUE
    options$totals <- get_or_default(options[["totals"]], "keep")
  }
  arguments <- encode_read_options(options)
  arguments$may_change_edges <- length(arguments$text_options) + length(arguments$exclude) > 0
  arguments$threads <- check_optional_integer(threads)
  arguments$previous_graph <- last_import$pending_graph
  arguments$graph <- graph
  if (arguments$may_change_edges) arguments$graph <- attach_names(graph)
  if (is.character(graph$rows)) arguments$graph$row_names <- graph$rows
  if (is.character(graph$columns)) arguments$graph$column_names <- graph$columns
  output <- run_job("import_arrays", arguments)
  if (is.null(output$details[["weights"]])) {
    graph$binary <- arguments$binary
    graph$is_imported <- TRUE
  } else {
    graph <- decode_imported_graph(graph, output$details, options)
  }
  graph$rescalings <- rescalings
  graph$pending_graph <- last_import$pending_graph <- output$details$pending_graph
  attach_report(graph, output)
}

as_graph <- function(x, options = list(), threads = NULL) {
  graph <- if (inherits(x, "bicomm_graph")) {
    x
  } else if (!is.null(get_context(x)[["graph"]])) {
    get_context(x)$graph
  } else if (inherits(x, "igraph")) {
    convert_igraph(x)
  } else if (is.data.frame(x)) {
    convert_frame(x)
  } else {
    convert_matrix(x)
  }
  import_graph(graph, options, threads)
}

bicomm_graph <- function(x, ...) as_graph(x, list(...))

bicomm_matrix <- function(x, ...) import_graph(convert_matrix(x), list(...))

bicomm_edges <- function(x, row = 1, column = 2, weight = NULL, ...) {
  import_graph(convert_edges(x, row, column, weight), list(...))
}

bicomm_transform_graph <- function(x, transform, ...) {
  as_graph(x, list(transform = check_string(transform), ...))
}
