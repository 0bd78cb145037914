# What users pass to the package, from memory and from files.
local_edition(3)

test_that("dense matrices and tables are read as matrices", {
  expect_tiny_solution(tiny_web, 1:2, 1:3)
  expect_tiny_solution(`storage.mode<-`(tiny_web, "integer"), 1:2, 1:3)
  expect_tiny_solution(named_web)
  expect_tiny_solution(as.data.frame(named_web))
  expect_tiny_solution(xtabs(visits ~ plant + bee, make_edges()))
  expect_tiny_solution(`colnames<-`(tiny_web, c("x", "y", "z")), rows = 1:2)
  expect_tiny_solution(bicomm_matrix(as.data.frame(tiny_web)), 1:2, c("V1", "V2", "V3"))
  found <- bicomm_detect(diag(c(1, 1, 0)) > 0)
  expect_identical(found$community, c(1:3, 1:2, 4L))
  expect_identical(found$unattached, rep(c(FALSE, FALSE, TRUE), 2))
})

test_that("invalid matrices are refused with the cause", {
  expect_error(bicomm_detect(rbind(a = c(x = 2, y = -1), b = c(0, 2))), "\"a\".*\"y\"")
  for (one in list(1, 1L, TRUE)) expect_error(bicomm_detect(rbind(a = one, b = NA)), "missing")
  expect_error(bicomm_detect(as.matrix(make_edges())), "not character")
  expect_error(bicomm_detect(tiny_web * 1i), "not complex")
  expect_error(bicomm_detect("visits.csv"), "bicomm_read_graph")
  expect_error(bicomm_detect(tiny_web * 0), "no edges")
  expect_error(bicomm_detect(`rownames<-`(tiny_web, c("a", "a"))), "\"a\"")
})

test_that("every class of the Matrix package equals its dense form", {
  sparse <- Matrix::Matrix(named_web, sparse = TRUE)
  for (class in c("CsparseMatrix", "TsparseMatrix", "RsparseMatrix", "denseMatrix")) {
    expect_tiny_solution(as(sparse, class))
  }
  symmetric <- Matrix::Matrix(rbind(c(1, 5, 0), c(5, 1, 2), c(0, 2, 0)), sparse = TRUE)
  repeated <- Matrix::sparseMatrix(c(1, 1, 2), c(1, 1, 2), x = rep(TRUE, 3), repr = "T")
  for (x in list(symmetric, Matrix::Diagonal(3), sparse > 1, as(sparse, "nMatrix"), repeated)) {
    expect_equal(as.matrix(bicomm_graph(x)), as.matrix(x) + 0, ignore_attr = "dimnames")
  }
  expect_error(bicomm_detect(replace(sparse, cbind(2, 1), NA)), "missing")
})

test_that("edge tables accept text, factors and numbers as names", {
  edges <- make_edges()
  repeated <- edges[rep(1:5, edges$visits), 1:2]
  factors <- transform(edges, plant = factor(plant, c("b", "a")), bee = factor(bee))
  for (x in list(edges, edges[5:1, ], repeated, factors, bicomm_edges(as.matrix(repeated)))) {
    expect_tiny_solution(x)
  }
  for (ids in list(1:3, c(9L, 4L, 7L), c(3, 0, 2), c(0, -5, 1e9), 2^52 + 1:3, c(1.5, 1.25, 2))) {
    expect_tiny_solution(bicomm_edges(make_edges(ids[1:2], ids), weight = "visits"), ids[1:2], ids)
  }
  expect_tiny_solution(
    bicomm_edges(make_edges(columns = c(1e5, 2^52, 2^52 + 1)), weight = 3),
    columns = c("100000", "4503599627370496", "4503599627370497")
  )
  unused <- bicomm_detect(transform(edges, plant = factor(plant, c("c", "a", "b"))))
  expect_identical(unused$node[unused$unattached], "c")

  mixed <- make_edges(c("\u00e9", "\u8702"))
  mixed$plant[1] <- iconv(mixed$plant[1], "UTF-8", "latin1")
  expect_tiny_solution(mixed, rows = c("\u00e9", "\u8702"))

  set.seed(1)
  many <- data.frame(paste0("r", sample(3000, 9000, TRUE)), sample(3000, 9000, TRUE))
  expect_identical(
    dimnames(bicomm_graph(many)),
    list(unique(many[[1]]), as.character(sort(unique(many[[2]])))),
    ignore_attr = "names"
  )
})

test_that("an ambiguous data frame is refused, and a labeled one is a matrix", {
  ids <- make_edges(1:2, 1:3)
  years <- transform(make_edges(), visits = NULL, year = 2016:2020)
  for (x in list(
    ids, ids[c(1, 1:5), ], rbind(june = ids, july = ids), cbind(make_edges(), year = 2020),
    as.data.frame(tiny_web), years
  )) {
    expect_error(bicomm_detect(x), "bicomm_edges.*bicomm_matrix")
  }
  expect_tiny_solution(data.frame(name = c("a", "b"), named_web))
  otus <- c("OTU.1", "OTU.2")
  expect_tiny_solution(as.data.frame(`rownames<-`(named_web, otus)), rows = otus)

  expect_error(bicomm_edges(make_edges(), weight = "bee"), "not character")
  expect_error(bicomm_edges(make_edges(), column = "wasp"), "no column \"wasp\"")
  expect_error(bicomm_matrix(make_edges()), "\"plant\" is not numeric")
  expect_error(bicomm_detect(make_edges()[0, ]), "no edges")
})

test_that("missing names and weights are refused, or skipped on request", {
  gap <- c("a", NA)
  for (names in list(gap, c("a", ""), c(1L, NA), c(1, NaN), factor(gap), addNA(gap))) {
    expect_error(bicomm_edges(data.frame(1:2, names)), "missing")
  }
  for (name in c(NA, "")) {
    web <- rbind(named_web, c(3, 0, 3))
    rownames(web)[3] <- name
    expect_error(bicomm_detect(web), "missing")
    expect_tiny_solution(web, missing = "skip")
  }
  expect_tiny_solution(replace(named_web, cbind(1, 3), NA), missing = "skip")
  expect_tiny_solution(rbind(make_edges(), list(NA, "x", 4)), missing = "skip")
})

test_that("margins are refused unless they are excluded or kept", {
  web <- make_modular_web()
  with_margins <- addmargins(web)
  expect_error(bicomm_detect(with_margins), "Sum")
  expect_equal(as.matrix(bicomm_graph(with_margins, exclude = "Sum")), web)
  expect_warning(kept <- bicomm_detect(with_margins, totals = "keep"), "both sides")
  expect_identical(nrow(bicomm_compute_roles(kept)), 35L)
})

test_that("import options rename, merge, orient and rescale", {
  split_row <- rbind(a = c(x = 1, y = 2, z = 0), b = c(5, 1, 2), a = c(0, 3, 0))
  expect_tiny_solution(split_row, duplicate_names = "sum")
  expect_length(unique(rownames(bicomm_graph(split_row, duplicate_names = "number"))), 3)

  women <- read.delim(get_women_path(), header = FALSE)[1:2]
  unoriented <- women
  unoriented[c(FALSE, TRUE), ] <- women[c(FALSE, TRUE), 2:1]
  expect_error(bicomm_graph(unoriented), "sides")
  inferred <- bicomm_graph(unoriented, sides = "infer")
  expect_setequal(rownames(inferred), women[[1]])
  expect_setequal(colnames(inferred), women[[2]])

  ids <- bicomm_edges(make_edges(c(10, 20), c(1, 2, 3)), exclude = 2)
  expect_identical(bicomm_detect(ids)$node, c(10L, 20L, 1L, 3L))
  expect_equal(as.matrix(bicomm_transform_graph(named_web, "log1p")), log1p(named_web))
  expect_equal(
    as.matrix(bicomm_graph(bicomm_graph(named_web), transform = "row-proportions")),
    proportions(named_web, 1)
  )
  expect_equal(as.matrix(bicomm_graph(bicomm_detect(named_web, binary = TRUE))), sign(named_web))
  expect_error(bicomm_graph(named_web, transform = "cube"), "log1p")
})

test_that("files are read with their options, compressed or in another encoding", {
  edges <- make_edges(c("\u00e9", "b"))
  lines <- c("title", "plant;bee;visits", do.call(paste, c(edges, sep = ";")))
  path <- withr::local_tempfile(fileext = ".csv.gz")
  connection <- gzfile(path, "wb")
  writeLines(iconv(lines, "UTF-8", "latin1"), connection, useBytes = TRUE)
  close(connection)
  graph <- bicomm_read_graph(path, encoding = "latin1", skip = 1, header = TRUE)
  expect_tiny_solution(graph, rows = c("\u00e9", "b"))
  expect_identical(attr(graph, "format"), "edges")
  expect_output(print(graph), "2 rows, 3 columns and 5 edges of total weight 14\nRead as: ")
  expect_error(bicomm_read_graph("absent.csv"), "absent.csv")
  expect_error(bicomm_read_graph(path, seperator = ";"), "no setting called seperator")
})

test_that("a truncated archive is refused", {
  path <- withr::local_tempfile(fileext = ".tsv.gz")
  bicomm_write_graph(bicomm_generate_planted(5000, seed = 1), path)
  expect_identical(nrow(as.data.frame(bicomm_read_graph(path))), 5000L)
  writeBin(readBin(path, "raw", file.size(path) %/% 2), path)
  expect_error(bicomm_read_graph(path), basename(path))
})

test_that("a 10x Genomics directory has its gene symbols as rows", {
  directory <- withr::local_tempdir()
  bicomm_write_graph(tiny_web, file.path(directory, "matrix.mtx.gz"))
  writeLines(paste0("ENSG", 1:2, "\t", c("a", "b")), file.path(directory, "features.tsv"))
  writeLines(c("x", "y", "z"), file.path(directory, "barcodes.tsv"))
  expect_tiny_solution(bicomm_read_graph(directory))
})

test_that("a written membership reads back, and its names stay text", {
  web <- `rownames<-`(named_web, c("=1+1", "b, c"))
  pins <- data.frame(side = "row", node = rownames(web), community = c("@wet", "dry"))
  found <- bicomm_detect(web, pins = pins)
  path <- withr::local_tempfile(fileext = ".csv")
  bicomm_write_membership(found[5:1, ], path)
  expect_identical(read.csv(path)[1, 2:3], data.frame(node = "'=1+1", community = "'@wet"))
  expect_identical(bicomm_read_membership(path, web)$community, found$community)
})
