# plot() methods. The library lays out each figure as SVG, which is drawn or saved.

# `track` is the name of a column of `x`, a data frame of side, node and one attribute, or a vector
# whose names are nodes.
encode_track <- function(track, x, graph, name) {
  if (is.character(track) && length(track) == 1 && is.null(names(track))) {
    name <- track
    track <- x
  } else if (is.data.frame(track)) {
    name <- setdiff(names(track), c("side", "node"))
    if (length(name) != 1) fail("track must have one column besides side and node")
  } else {
    if (is.null(names(track))) fail("a vector in track must have the nodes as its names")
    nodes <- list_nodes(graph)
    values <- unname(track[match(format_names(nodes$node), names(track))])
    if (all(is.na(values))) fail("no name of track is a node with a value")
    track <- list2DF(c(nodes, structure(list(values), names = name)))
  }
  list(track = encode_labels(track, graph, name, unlabeled_value = NULL), track_name = name)
}

# Draws the figure of a job or, given `file`, saves it. Returns `x` invisibly.
render_figure <- function(job_name, x, arguments, main, file, track = NULL, track_name = NULL,
                          extensions = "svg") {
  if (!is.null(file) && !get_extension(file) %in% extensions) {
    fail(
      "file must end in %s; for other formats, open a device such as pdf() and omit file",
      paste0(".", extensions, collapse = " or ")
    )
  }
  graph <- get_context(x)[["graph"]]
  bytes <- run_job(job_name, c(
    arguments,
    list(
      graph = if (!is.null(graph)) attach_names(graph),
      title = if (!is.null(main)) check_string(main),
      html = !is.null(file) && get_extension(file) == "html"
    ),
    if (!is.null(track)) encode_track(track, x, graph, track_name)
  ))$details$bytes
  if (is.null(file)) draw_svg(`Encoding<-`(rawToChar(bytes), "UTF-8")) else write_bytes(bytes, file)
  invisible(x)
}

plot.bicomm_partition <- function(x, main = NULL, track = NULL, file = NULL, ...) {
  check_complete(x)
  chkDots(...)
  objective <- select_partition_objective(x)
  arguments <- list(
    partition = encode_labels(x, as_graph(x)),
    objective = objective, score_name = format_objective(objective)
  )
  render_figure("plot_communities", x, arguments, main, file, track, deparse1(substitute(track)))
}

plot.bicomm_scores <- function(x, ...) {
  plot(attr(x, "nodes"), ...)
  invisible(x)
}

plot.bicomm_sweep <- function(x, main = NULL, track = NULL, file = NULL, ...) {
  chkDots(...)
  objective <- get_context(x)$objective
  arguments <- c(encode_sweep(x), list(
    score_name = format_objective_name(objective), parameter_name = format_parameter_name(objective)
  ))
  render_figure(
    "plot_levels", x, arguments, main, file, track, deparse1(substitute(track)), c("svg", "html")
  )
}

plot.bicomm_significance <- function(x, main = NULL, file = NULL, ...) {
  chkDots(...)
  arguments <- c(encode_significance(x), score_name = format_objective(get_context(x)$objective))
  render_figure("plot_null_scores", x, arguments, main, file)
}

plot.bicomm_block_model <- function(x, main = NULL, track = NULL, file = NULL, ...) {
  check_complete(x)
  chkDots(...)
  arguments <- list(
    groups = encode_labels(x, as_graph(x), "side_community"),
    score_name = "description length", score = attr(x, "description_length")
  )
  render_figure("plot_blocks", x, arguments, main, file, track, deparse1(substitute(track)))
}

plot.bicomm_dual <- function(x, main = NULL, track = NULL, file = NULL, ...) {
  chkDots(...)
  graph <- as_graph(x)
  arguments <- list(groups = encode_labels(x, graph, "side_community"))
  if (!is.na(attr(x, "score"))) {
    check_complete(x)
    arguments <- c(arguments, list(
      partition = encode_labels(x, graph), score_name = "Q_b", score = attr(x, "score")
    ))
  }
  render_figure("plot_dual", x, arguments, main, file, track, deparse1(substitute(track)))
}

# One side's communities have no boxes, so they are drawn as those of a dual projection are.
plot.bicomm_walktrap <- function(x, main = NULL, track = NULL, file = NULL, ...) {
  chkDots(...)
  labels <- encode_labels(x, as_graph(x))
  if (is_complete(x)) {
    job_name <- "plot_communities"
    arguments <- list(partition = labels, objective = barber_objective, score_name = "Q_b")
  } else {
    job_name <- "plot_dual"
    arguments <- list(groups = labels, score_name = "modularity", score = attr(x, "score"))
  }
  render_figure(job_name, x, arguments, main, file, track, deparse1(substitute(track)))
}

# The thresholds are those of Olesen et al. (2007), PNAS 104, 19891.
plot.bicomm_roles <- function(x, weighted = FALSE, thresholds = c(c = 0.62, z = 2.5), ...) {
  prefix <- if (check_flag(weighted)) "weighted_" else ""
  participation <- x[[paste0(prefix, "c")]]
  degree <- x[[paste0(prefix, "z")]]
  symbols <- c(row = 19, column = 2)
  arguments <- list(
    x = participation, y = degree, pch = symbols[as.character(x$side)], las = 1,
    xlim = c(0, 1), ylim = range(degree, thresholds[2]) + c(0, 0.3),
    xlab = "Participation (c)", ylab = "Within-module degree (z)"
  )
  do.call(graphics::plot.default, utils::modifyList(arguments, list(...)))
  graphics::abline(v = thresholds[1], h = thresholds[2], lty = 2, col = "gray50")
  graphics::legend("bottomright", c("rows", "columns"), pch = symbols, bty = "n")
  beyond <- which(participation > thresholds[1] | degree > thresholds[2])
  if (length(beyond) %in% 1:20) {
    graphics::text(
      participation[beyond], degree[beyond], x$node[beyond],
      pos = 3, cex = 0.7, xpd = NA
    )
  }
  invisible(x)
}
