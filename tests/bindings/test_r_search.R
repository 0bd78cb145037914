# The searches, their settings, and how they stop.
local_edition(3)

test_that("a contribution is the score that a node's departure loses", {
  web <- make_modular_web()
  found <- bicomm_detect(web, resolution = 1.2)
  expect_same_partition(found$community, planted_labels)
  compute_loss <- function(node) {
    attr(found, "score") - compute_modularity(web, replace(found$community, node, 0), 1.2)
  }
  expect_equal(found$contribution, vapply(1:33, compute_loss, 0))
})

test_that("set.seed() determines a search, and a given seed leaves the generator alone", {
  noise <- make_noise()
  draw_scores <- function(seed) {
    set.seed(seed)
    attr(bicomm_significance(noise, replicates = 3, effort = "fast"), "scores")
  }
  expect_identical(draw_scores(1), draw_scores(1))
  expect_false(identical(draw_scores(1), draw_scores(2)))

  found <- bicomm_detect(noise, effort = "fast")
  state <- .Random.seed
  repeated <- bicomm_detect(noise, effort = "fast", seed = attr(found, "seed"), threads = 2)
  expect_true(identical(repeated, found))
  expect_identical(.Random.seed, state)

  rm(".Random.seed", envir = globalenv())
  expect_identical(attr(bicomm_detect(noise, effort = "fast"), "seed"), 1)
  expect_false(identical(bicomm_generate_null_graph(noise), bicomm_generate_null_graph(noise)))
})

test_that("a start is matched by name, and can keep its labels", {
  web <- make_modular_web()
  earlier <- bicomm_detect(web[-(1:2), ])
  earlier$community <- c("fen", "heath", "wood")[earlier$community]
  updated <- bicomm_detect(web[17:1, ], start = earlier, keep_labels = TRUE)
  shared <- merge(earlier, updated, by = c("side", "node"))
  expect_identical(nrow(shared), 30L)
  expect_identical(shared$community.x, shared$community.y)
  expect_identical(updated$community[updated$node == "r1"], earlier$community[earlier$node == "r3"])
  expect_type(bicomm_detect(web, start = earlier)$community, "integer")

  noise <- make_noise()
  best <- bicomm_detect(noise, seed = 1)
  get_score <- function(...) attr(bicomm_detect(noise, effort = "fast", seed = 1, ...), "score")
  expect_lt(get_score(), attr(best, "score"))
  expect_gte(get_score(start = best[70:1, ]), attr(best, "score") - 1e-12)
})

test_that("pinned nodes stay together under their label", {
  pins <- data.frame(side = c("row", "column", "row"), node = c("a", "x", "b"))
  pins$community <- c(7, 7, NA)
  expect_identical(bicomm_detect(named_web, pins = pins)$community[c(1, 3)], c(7L, 7L))
  expect_lt(max(bicomm_detect(named_web, pins = pins, keep_labels = FALSE)$community), 7)
  expect_warning(bicomm_detect(named_web[, -1], pins = pins), "lacks 1 of the nodes in pins")
  expect_error(bicomm_detect(named_web, pins = pins[c(1, 1), ]), "twice")
})

test_that("new rows get the community of their columns", {
  web <- make_modular_web()
  new_rows <- c("r1", "r7", "r13")
  earlier <- bicomm_detect(web[setdiff(rownames(web), new_rows), ])
  expected <- earlier$community[match(c("c1", "c6", "c11"), earlier$node)]
  expect_identical(predict(earlier, web[new_rows, 15:1]), setNames(expected, new_rows))
  expect_error(predict(bicomm_detect(web, transform = "column-minmax"), web), "all rows")
  assigned <- bicomm_assign_nodes(web, earlier)
  expect_identical(assigned$community[match(new_rows, assigned$node)], expected)
  expect_equal(attr(assigned, "score"), compute_modularity(web, planted_labels))
})

test_that("each named algorithm finds the planted modules", {
  for (algorithm in c("brim", "lpawb+", "annealing")) {
    found <- bicomm_detect(make_modular_web(), algorithm = algorithm)
    expect_same_partition(found$community, planted_labels)
  }
  expect_error(bicomm_detect(tiny_web, algorithm = "guess"), "brim")
})

test_that("an objective in R is optimized, and its errors reach the caller", {
  potts <- function(totals) with(totals, internal_weight - parameter * rows * columns)
  blocks <- kronecker(diag(2), matrix(1, 2, 2))
  found <- bicomm_detect(blocks, objective = bicomm_objective(potts, 0.25), threads = 2)
  expect_equal(attr(found, "score"), (2 * (4 - 0.25 * 4)))
  detect_with <- function(...) bicomm_detect(blocks, objective = bicomm_objective(...))
  expect_error(detect_with(function(totals) stop("from terms")), "from terms")
  expect_error(detect_with(function(totals) "text"), "one number for each")
  expect_error(detect_with(potts, -1, bounds = c(0, 1)), "bounds")
})

test_that("a sweep ranks the planted level first, and reports noise", {
  web <- make_modular_web()
  levels <- bicomm_sweep(web, over = "gamma")
  expect_true(attr(levels, "structure_detected"))
  best <- bicomm_select_level(levels)
  expect_same_partition(best$community, planted_labels)
  expect_equal(
    bicomm_score_level(levels, c(0.5, 2)),
    c(compute_modularity(web, planted_labels, 0.5), compute_modularity(web, planted_labels, 2))
  )
  expect_identical(bicomm_compute_roles(levels)$community, best$community)
  expect_identical(bicomm_select_level(levels, "level_1")$community, levels$level_1)
  expect_output(print(bicomm_sweep(make_noise(), effort = "fast")), "No structure was detected")
})

test_that("a block model has each side's own communities and their weights", {
  pattern <- rbind(c(1, 0, 1), c(0, 1, 1))
  web <- kronecker(pattern, matrix(1, 15, 10))
  fit <- bicomm_fit_block_model(web)
  expect_identical(fit$side_community, c(rep(1:2, each = 15), rep(1:3, each = 10)))
  expect_equal(as.matrix(attr(fit, "blocks")), 150 * pattern, ignore_attr = TRUE)
  expect_true(attr(fit, "structure_detected"))
  expect_equal(
    attr(bicomm_evaluate_block_model(web, rep(1, 60), model = "general"), "description_length"),
    attr(fit, "null_description_length")
  )
  expect_equal(bicomm_compare_partitions(fit, bicomm_evaluate_block_model(fit))$ari, c(1, 1, 1))
  expect_identical(attr(bicomm_fit_block_model(web, row_communities = 1), "row_communities"), 1)
})

test_that("joins, walktrap and multipartite detection recover the planted modules", {
  web <- make_modular_web()
  joined <- bicomm_join_partitions(web, rep(1:6, each = 3), rep(c("p", "q", "r"), each = 5))
  expect_same_partition(joined$community, planted_labels)
  walked <- bicomm_run_walktrap(web, side = "rows", clusters = 3)
  expect_same_partition(walked$community, planted_labels[1:18])
  expect_setequal(unlist(attr(walked, "merges")[1:2]), 1:34)

  layers <- list(web, make_modular_web(2)[18:1, ])
  found <- bicomm_detect_multipartite(layers, list(c("plant", "bee"), c("plant", "moth")))
  expect_identical(levels(found$mode), c("plant", "bee", "moth"))
  expect_same_partition(found$community, c(planted_labels, planted_labels[19:33]))
  expect_error(bicomm_detect_multipartite(layers), "layer 1 needs the names")
})

test_that("invalid settings are refused by name", {
  expect_error(bicomm_detect(tiny_web, effort = "max"), "effort must be one of")
  expect_error(bicomm_detect(tiny_web, seed = -1), "seed must be an integer")
  expect_error(bicomm_detect(tiny_web, binary = NA), "binary must be TRUE or FALSE")
  expect_error(bicomm_detect(tiny_web, efort = "fast"), "no setting called efort")
  expect_error(bicomm_detect(tiny_web, seed = 1, seed = 2), "seed is given twice")
  expect_error(bicomm_detect(tiny_web, TRUE), "by name")
  expect_error(bicomm_detect(tiny_web, chi = 1, resolution = 2), "only one of")
  expect_error(bicomm_dual(tiny_web, steps = 2), "walktrap")
})

run_long_job <- function(x, ..., time_limit = 30) {
  bicomm_significance(x, replicates = 2e4, threads = 2, time_limit = time_limit, ...)
}

run_until_r_timeout <- function(x) {
  on.exit(setTimeLimit())
  setTimeLimit(elapsed = 0.02)
  run_long_job(x)
}

test_that("a job reports progress, and stops for a timeout, an error or an interrupt", {
  noise <- make_noise()
  fractions <- NULL
  record <- function(fraction) fractions <<- c(fractions, fraction)
  bicomm_significance(noise, replicates = 20, effort = "fast", progress = record)
  expect_gt(length(fractions), 2)
  expect_false(is.unsorted(fractions, strictly = TRUE))

  expect_true(attr(run_long_job(noise, time_limit = 0.05), "timed_out"))
  expect_error(run_until_r_timeout(noise), "elapsed time limit")
  expect_error(run_long_job(noise, progress = function(fraction) stop("enough")), "enough")
  interrupt_self <- function(fraction) tools::pskill(Sys.getpid(), tools::SIGINT)
  outcome <- tryCatch(run_long_job(noise, progress = interrupt_self), interrupt = class)
  expect_contains(outcome, "interrupt")
})

test_that("no memory leaks, however a job ends", {
  skip_if_not(file.exists("/proc/self/statm"))
  web <- matrix(1, 500, 500) # 2 MB as a graph, and as much again for each null graph
  get_resident_bytes <- function() {
    gc()
    4096 * scan("/proc/self/statm", quiet = TRUE)[2]
  }
  # expect_error() would record backtraces, whose memory would look like a leak.
  get_error <- function(expression) tryCatch(expression, error = conditionMessage)
  for (i in 1:40) {
    bicomm_detect(web, effort = "fast")
    messages <- c(
      get_error(bicomm_detect(web, chi = 1e9)), get_error(bicomm_detect(web, effort = "max")),
      get_error(run_until_r_timeout(web))
    )
    if (i == 10) initial_bytes <- get_resident_bytes()
  }
  expect_lt(get_resident_bytes() - initial_bytes, 30e6)
  expect_match(toString(messages), "chi.*effort.*elapsed time limit")
})
