# Measurements of a partition, null models, projections and generators.
local_edition(3)

test_that("a score has the user's labels, and agrees with the definition", {
  labels <- c("wet", "dry", "dry", "wet", "dry")
  scores <- bicomm_score_partition(named_web, labels)
  expect_identical(scores$community, c("dry", "wet"))
  expect_equal(scores$internal_weight, c(7, 5))
  expect_equal(scores$contribution, (c(7, 5) - c(8 * 8, 6 * 6) / 14) / 14)
  expect_equal(attr(scores, "normalized_modularity"), tiny_score / (1 - (8 * 8 + 6 * 6) / 14^2))

  table <- attr(scores, "nodes")[5:1, ]
  expect_equal(attr(bicomm_score_partition(named_web, table), "score"), tiny_score)
  expect_error(bicomm_score_partition(named_web, table[-1, ]), "no label for column \"z\"")
  expect_error(bicomm_score_partition(named_web[, 1:2], table), "no column \"z\"")
  expect_equal(
    attr(bicomm_score_partition(named_web, table[-1, ], partial = TRUE), "score"),
    compute_modularity(named_web, c(1, 2, 2, 1, 3))
  )
  expect_identical(attr(bicomm_score_partition(named_web, c(1, 2, -1, 1, -1)), "unattached"), 3)
})

test_that("overlap gives each row's shares", {
  labels <- c("wet", "dry", "dry", "wet", "dry")
  shares <- bicomm_compute_overlap(named_web, labels, threshold = 0.15)
  expect_equal(shares, data.frame(
    node = c("a", "a", "b"), community = c("dry", "wet", "dry"), share = c(1 / 6, 5 / 6, 7 / 8)
  ))
})

test_that("a comparison agrees with igraph, and matches nodes by name", {
  a <- bicomm_detect(make_noise())
  b <- bicomm_detect(make_noise(), resolution = 2)
  comparison <- bicomm_compare_partitions(a, b[70:1, ])
  expect_equal(comparison$nmi[1], igraph::compare(a$community, b$community, "nmi"))
  expect_equal(
    comparison$ari[2], igraph::compare(a$community[1:40], b$community[1:40], "adjusted.rand")
  )
  expect_equal(bicomm_compare_partitions(a$community, b$community), comparison[1, ])
  expect_error(bicomm_compare_partitions(a, b[-1, ]), "partial = TRUE")
  expect_identical(bicomm_compare_partitions(a, b[-1, ], partial = TRUE)$nodes, c(69L, 39L, 30L))
})

test_that("stability uses the objective that found the partition", {
  ring <- bicomm_generate_ring(cliques = 30) # Q_b merges its cliques, and Q_bg does not
  found <- bicomm_detect(ring, chi = 1)
  get_mean <- function(...) {
    attr(bicomm_compute_stability(..., replicates = 3, resample = "none"), "mean_stability")
  }
  expect_equal(get_mean(found), 1)
  expect_lt(get_mean(found, resolution = 1), 0.7)
  expect_error(get_mean(ring, found$community), "give the objective")
  expect_error(get_mean(bicomm_compute_roles(ring, found$community)), "give the objective")

  web <- make_modular_web()
  stability <- bicomm_compute_stability(bicomm_detect(web), replicates = 10, resample = "rows")
  expect_same_partition(stability$consensus, planted_labels)
  levels <- bicomm_sweep(web, max_levels = 3, effort = "fast")
  by_level <- bicomm_compute_stability(levels, replicates = 5)
  expect_gt(by_level$stability[attr(levels, "best_level")], 0.8)
})

test_that("each null model keeps what it promises", {
  web <- make_modular_web()
  draw <- function(null) as.matrix(bicomm_generate_null_graph(web, null = null))
  expect_equal(rowSums(draw("default") > 0), rowSums(web > 0))
  expect_equal(colSums(draw("patefield")), colSums(web))
  expect_equal(rowSums(draw("swap.web")), rowSums(web))
  expect_equal(sum(draw("vaznull") > 0), sum(web > 0))
  expect_equal(apply(draw("within-columns"), 2, sort), apply(web, 2, sort))
  expect_error(draw("uniform"), "curveball")
})

test_that("a test takes the user's own null webs, as a list or an array", {
  set.seed(1)
  webs <- r2dtable(9, rowSums(tiny_web), colSums(tiny_web))
  labelings <- expand.grid(rep(list(1:3), 5))
  find_optimum <- function(web) max(apply(labelings, 1, compute_modularity, web = web))
  optima <- vapply(webs, find_optimum, 0)
  for (null in list(webs, simplify2array(webs))) {
    test <- bicomm_significance(tiny_web, null = null)
    expect_equal(attr(test, "scores"), optima)
    expect_output(print(test), "supplied by the caller")
    expect_equal(test$z, (tiny_score - mean(optima)) / sd(optima))
  }
  rescaled <- bicomm_significance(bicomm_detect(tiny_web, transform = "sqrt"), null = webs)
  expect_equal(attr(rescaled, "scores"), vapply(lapply(webs, sqrt), find_optimum, 0))
  expect_error(bicomm_significance(tiny_web, null = tiny_web), "list of graphs")
  expect_error(bicomm_significance(tiny_web, null = list(t(tiny_web))), "3 x 2")
})

test_that("ranges of replicates combine into the whole test", {
  found <- bicomm_detect(make_modular_web(), chi = 0.5, effort = "fast")
  run_range <- function(first, count) {
    bicomm_significance(found, first_replicate = first, replicates = count, seed = 3)
  }
  whole <- run_range(0, 7)
  expect_equal(whole$score, attr(found, "score"))
  expect_identical(bicomm_combine_significance(list(run_range(0, 3), run_range(3, 4))), whole)
})

test_that("a projection is the cross product", {
  web <- make_modular_web()
  products <- crossprod(web)
  pairs <- bicomm_project_graph(web, side = "columns", min_weight = 10)
  expect_equal(pairs$weight, products[cbind(pairs$source, pairs$target)])
  expect_identical(nrow(pairs), sum(products[upper.tri(products)] >= 10))
  expect_equal(bicomm_count_pairs(web, side = "columns", min_weight = 10)[["pairs"]], nrow(pairs))
})

test_that("generators have the requested sizes and their planted partitions", {
  count_edges <- function(graph) nrow(as.data.frame(graph))
  expect_identical(count_edges(bicomm_generate_ring(5, 3)), 5L * 10L)
  expect_equal(count_edges(bicomm_generate_two_cliques(links = 3, rest_size = 0)), 4 + 16 + 3)
  expect_identical(count_edges(bicomm_generate_planted(1000)), 1000L)
  expect_equal(unname(rowSums(as.matrix(bicomm_generate_melamed(degree = 7)))), rep(7, 60))
  planted <- attr(bicomm_generate_hierarchy(depth = 2, branching = 3), "planted")
  expect_identical(vapply(planted[3:4], max, 0L), c(level_1 = 3L, level_2 = 9L))
})

test_that("the resolving chi inverts the critical density", {
  densities <- bicomm_compute_critical_density(c(0.5, 1), size_ratio = 0.5)
  expect_equal(bicomm_compute_resolving_chi(densities, size_ratio = 0.5), c(0.5, 1))
})
