# Fixtures and reference implementations for the R tests. testthat loads this file first.
library(bicomm)

# Row 1 belongs with column 2, and row 2 with columns 1 and 3.
tiny_web <- rbind(c(1, 5, 0), c(5, 1, 2))
tiny_score <- (12 - (6 * 6 + 8 * 8) / 14) / 14
named_web <- `dimnames<-`(tiny_web, list(c("a", "b"), c("x", "y", "z")))

make_edges <- function(rows = c("a", "b"), columns = c("x", "y", "z")) {
  cells <- which(tiny_web > 0, arr.ind = TRUE)
  data.frame(plant = rows[cells[, 1]], bee = columns[cells[, 2]], visits = tiny_web[cells])
}

expect_tiny_solution <- function(x, rows = c("a", "b"), columns = c("x", "y", "z"), ...) {
  found <- bicomm_detect(x, ...)
  sides <- split(found, found$side)
  expect_equal(attr(found, "score"), tiny_score)
  expect_identical(nrow(found), 5L)
  expect_identical(sides$row$community[match(rows, sides$row$node)], 2:1)
  expect_identical(sides$column$community[match(columns, sides$column$node)], c(1L, 2L, 1L))
}

# Counts with three planted modules, of 6 rows and 5 columns each.
make_modular_web <- function(seed = 1) {
  set.seed(seed)
  rates <- 0.2 + kronecker(diag(3), matrix(3, 6, 5))
  matrix(rpois(length(rates), rates), 18, dimnames = list(paste0("r", 1:18), paste0("c", 1:15)))
}
planted_labels <- c(rep(1:3, each = 6), rep(1:3, each = 5))

make_noise <- function() {
  set.seed(1)
  matrix(runif(40 * 30) < 0.15, 40)
}

# Barber's modularity by its definition. `labels` has the rows first.
compute_modularity <- function(web, labels, gamma = 1) {
  is_row <- seq_along(labels) <= nrow(web)
  expected <- gamma * outer(rowSums(web), colSums(web)) / sum(web)
  sum((web - expected)[outer(labels[is_row], labels[!is_row], `==`)]) / sum(web)
}

expect_same_partition <- function(a, b) expect_identical(match(a, a), match(b, b))

get_women_path <- function() test_path("../../examples/data/southern_women.tsv")
