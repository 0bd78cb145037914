# Results as R objects: their methods, their figures, and their conversion for other packages.
local_edition(3)

make_results <- function() {
  web <- make_modular_web()
  found <- bicomm_detect(web)
  list(
    found, bicomm_sweep(web, effort = "fast"), bicomm_dual(web), bicomm_dual(web, side = "columns"),
    bicomm_fit_block_model(web), bicomm_significance(found, replicates = 9, effort = "fast"),
    bicomm_score_partition(found), bicomm_compute_stability(found, replicates = 3),
    bicomm_run_walktrap(web, side = "rows")
  )
}
results <- make_results()

# The strings that plot() draws on a graphics device.
get_drawn_text <- function(x, ...) {
  path <- withr::local_tempfile(fileext = ".pdf")
  withr::with_pdf(path, plot(x, ...), compress = FALSE, useKerning = FALSE)
  operators <- grep("\\) Tj$", readLines(path, warn = FALSE), value = TRUE, useBytes = TRUE)
  gsub("\\\\(.)", "\\1", sub("^[^(]*\\((.*)\\) Tj$", "\\1", operators))
}

test_that("scores survive subset, merge and transform, but not rbind", {
  found <- bicomm_detect(named_web)
  traits <- data.frame(node = c("b", "a"), height = c(2, 9))
  for (derived in list(
    subset(found, side == "row", c(node, community)), found[order(found$community), ],
    merge(found, traits), transform(found, size = 1), head(found, 2), as.data.frame(found)
  )) {
    expect_equal(attr(derived, "score"), tiny_score)
  }
  expect_identical(merge(found, traits)$height, c(9, 2))
  expect_identical(class(as.data.frame(found)), "data.frame")
  expect_null(attr(rbind(found, found), "score"))
  expect_identical(found[, "community"], found$community)
})

test_that("print and summary state the result", {
  found <- bicomm_detect(named_web)
  expect_output(print(found), "^2 communities and 0 unattached nodes; Q_b = 0.3469\n +side")
  expect_output(print(found, n = 2), "3 more lines")
  expect_equal(summary(found)$table$internal_weight, c(7, 5))
  expect_equal(summary(found)$score, tiny_score)
  for (result in results) {
    expect_output(print(summary(result)), "communit|null networks")
    expect_output(print(summary(result[1, ])), "communit|null networks")
  }
})

test_that("every result draws, saves and does both after serialization", {
  path <- withr::local_tempfile(fileext = ".svg")
  for (result in results) {
    restored <- unserialize(serialize(result, NULL))
    expect_contains(get_drawn_text(restored, main = "A <web> & more"), "A <web> & more")
    plot(restored, main = "<script>", file = path)
    expect_match(readChar(path, 1e7), "^<svg.*&lt;script&gt;")
  }
  expect_error(plot(results[[1]], file = "web.png"), "open a device")
  expect_error(plot(results[[1]][1:3, ]), "every node")
})

test_that("a figure has the nodes, the user's labels and a track", {
  found <- bicomm_detect(named_web)
  found$community <- c("fen", "heath")[found$community]
  origin <- c(a = "native", b = "alien")
  expect_contains(
    get_drawn_text(found, track = origin), c("a", "b", "x", "y", "z", "fen", "heath", "alien")
  )
  expect_contains(get_drawn_text(found, track = "side"), c("row", "column"))
  expect_contains(get_drawn_text(bicomm_compute_roles(found), thresholds = c(0.1, 2.5)), "x")

  path <- withr::local_tempfile(fileext = ".html")
  plot(results[[2]], file = path)
  expect_match(readChar(path, 1e7), "^<!doctype html", ignore.case = TRUE)
})

test_that("the device has a cell for each edge, and its parameters are restored", {
  path <- withr::local_tempfile(fileext = ".pdf")
  count_rectangles <- function(web) {
    withr::with_pdf(path, compress = FALSE, {
      margins <- par("mar")
      plot(bicomm_score_partition(web, c(1, 1, 2, 2, 1, 1, 2, 2)))
      expect_identical(par("mar"), margins)
    })
    sum(grepl(" re$", readLines(path, warn = FALSE), useBytes = TRUE))
  }
  blocks <- kronecker(diag(2), matrix(1, 2, 2))
  expect_identical(count_rectangles(replace(blocks, cbind(1, 4), 1)) - count_rectangles(blocks), 1L)
})

test_that("igraph graphs convert in both directions", {
  graph <- igraph::graph_from_biadjacency_matrix(named_web, weighted = TRUE)
  expect_tiny_solution(igraph::permute(graph, c(4, 2, 5, 1, 3)))
  found <- bicomm_detect(graph)
  converted <- igraph::as.igraph(found[5:1, ])
  expect_equal(igraph::as_biadjacency_matrix(converted, attr = "weight", sparse = FALSE), named_web)
  expect_identical(igraph::V(converted)$community, found$community)
  expect_error(bicomm_detect(igraph::make_ring(4)), "attribute type")
  expect_error(bicomm_detect(igraph::add_edges(graph, c("a", "b"), weight = 1)), "same type")

  path <- withr::local_tempfile(fileext = ".graphml")
  bicomm_write_graph(found, path)
  expect_equal(igraph::V(igraph::read_graph(path, "graphml"))$community, found$community)
})

test_that("bipartite computes the same roles from a moduleWeb, and draws it", {
  web <- rbind(bipartite::Safariland, absent = 0)
  found <- bicomm_detect(web)
  roles <- bicomm_compute_roles(found)[!found$unattached, ]
  module_web <- bicomm_as_module_web(found)
  for (level in c("lower", "higher")) {
    side <- roles[roles$side == c(lower = "row", higher = "column")[[level]], ]
    for (prefix in c("", "weighted_")) {
      expected <- bipartite::czvalues(module_web, weighted = nzchar(prefix), level = level)
      expect_equal(side[[paste0(prefix, "c")]], unname(expected$c))
      expect_equal(side[[paste0(prefix, "z")]], unname(replace(expected$z, is.na(expected$z), 0)))
    }
  }
  modules <- bipartite::listModuleInformation(module_web)[[2]]
  expect_setequal(lapply(modules, unlist), unname(split(roles$node, roles$community)))
  withr::with_pdf(NULL, expect_no_error(bipartite::plotModuleWeb(module_web)))
  expect_warning(bicomm_as_module_web(named_web, c(1, 2, 2, 1, 3)), "omits 1 node")
})
