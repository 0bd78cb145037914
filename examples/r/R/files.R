# Reading and writing files.

file_option_names <- c(
  "format", "columns", "header", "row_labels", "label_column", "trim", "separator", "decimal",
  "skip", "max_nodes", "max_line"
)

read_bytes <- function(connection) {
  chunks <- list()
  repeat {
    chunk <- readBin(connection, "raw", 2^22)
    if (length(chunk) == 0) break
    chunks[[length(chunks) + 1]] <- chunk
  }
  as.raw(unlist(chunks))
}

# The list that get_source() in src/file_jobs.c reads. The library streams a plain UTF-8 file.
encode_source <- function(file, encoding, name = deparse(substitute(file))) {
  path <- path.expand(check_string(file, name))
  if (is.null(encoding) && !grepl("[.](gz|bz2|xz)$", path, ignore.case = TRUE)) {
    return(list(name = file, path = path))
  }
  if (!file.exists(path)) fail("%s: no such file", file)
  connection <- gzfile(path, "rb")
  on.exit(close(connection))
  # R only warns about a truncated archive.
  bytes <- withCallingHandlers(read_bytes(connection), warning = function(condition) {
    fail("%s: %s", file, conditionMessage(condition))
  })
  if (!is.null(encoding)) {
    text <- iconv(list(bytes), check_string(encoding), "UTF-8")
    if (is.na(text)) fail("%s is not valid %s", file, encoding)
    bytes <- charToRaw(text)
  }
  list(name = file, bytes = bytes)
}

bicomm_read_graph <- function(file, ..., row_names = NULL, column_names = NULL, encoding = NULL,
                              threads = 1) {
  options <- check_setting_names(list(...), c(file_option_names, import_option_names))
  if (dir.exists(check_string(file))) {
    output <- run_job("find_10x_files", list(directory = path.expand(file)))
    paths <- file.path(file, output$summary$file_names)
    file <- paths[1]
    row_names <- get_or_default(row_names, paths[2])
    column_names <- get_or_default(column_names, paths[3])
    options$format <- get_or_default(options[["format"]], "10x")
  }
  output <- run_job("read_graph", c(encode_read_options(options), list(
    source = encode_source(file, encoding),
    row_source = if (!is.null(row_names)) encode_source(row_names, encoding),
    column_source = if (!is.null(column_names)) encode_source(column_names, encoding),
    threads = check_integer(threads)
  )))
  graph <- decode_graph(output$details)
  graph$rescalings <- append_rescaling(NULL, options)
  set_attributes(attach_report(graph, output), output$summary)
}

bicomm_read_membership <- function(file, x, column = NULL, separator = NULL, skip = NULL,
                                   encoding = NULL) {
  graph <- as_graph(x)
  output <- run_job("read_membership", c(
    encode_read_options(list(separator = separator, skip = skip)),
    list(
      graph = attach_names(graph), source = encode_source(file, encoding),
      community_column = format_names(column)
    )
  ))
  missing_count <- sum(output$details$missing_count)
  if (missing_count > 0) warn("the graph lacks %.0f of the nodes in %s", missing_count, file)
  labels <- output$details$label_names
  if (all(grepl("^-?(0|[1-9][0-9]{0,8})$", labels))) labels <- as.integer(labels)
  list2DF(c(list_nodes(graph), list(community = labels[output$table$community])))
}

get_extension <- function(file) {
  tolower(sub(".*[.]", "", sub("[.]gz$", "", basename(check_string(file)), ignore.case = TRUE)))
}

write_bytes <- function(bytes, path) {
  force(bytes) # so that a failed job leaves an existing file intact
  is_compressed <- grepl("[.]gz$", path, ignore.case = TRUE)
  connection <- if (is_compressed) gzfile(path, "wb") else file(path, "wb", raw = TRUE)
  on.exit(close(connection))
  writeBin(bytes, connection)
  invisible(path)
}

# The columns of a result other than side and node, with a value for each node of `graph`.
align_node_columns <- function(x, graph) {
  index <- match_nodes(list_nodes(graph), x)
  lapply(unclass(x)[setdiff(names(x), c("side", "node"))], `[`, index)
}

# The list that get_node_columns() in src/file_jobs.c reads.
encode_node_columns <- function(x, graph) {
  lapply(align_node_columns(x, graph), function(values) {
    if (!is_weight(values)) {
      labels <- index_labels(as.character(values), unlabeled_value = NULL)
      return(structure(labels$codes, label_names = labels$values))
    }
    is_label <- !is.double(values) && all(values >= 0, na.rm = TRUE)
    if (is_label) as.integer(values) else as.double(values)
  })
}

bicomm_write_graph <- function(x, file, format = NULL) {
  if (is.null(format)) {
    formats <- c(tsv = "edges", txt = "edges", mtx = "mtx", graphml = "graphml")
    format <- unname(formats[get_extension(file)])
    if (is.na(format)) fail("file must end in .tsv, .txt, .mtx or .graphml, unless format is given")
  }
  graph <- as_graph(x)
  write_bytes(run_job("write_graph", list(
    graph = attach_names(graph), format = check_string(format),
    node_columns = if (is_node_result(x)) encode_node_columns(x, graph)
  ))$details$bytes, check_string(file))
}

bicomm_write_membership <- function(x, file) {
  if (!is_node_result(x)) fail("x must be a result with the columns side and node")
  graph <- as_graph(x)
  write_bytes(run_job("write_membership", list(
    graph = attach_names(graph), node_columns = encode_node_columns(x, graph),
    csv = get_extension(file) == "csv",
    omit_rows = !"row" %in% x$side, omit_columns = !"column" %in% x$side
  ))$details$bytes, file)
}
