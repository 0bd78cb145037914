# Benchmark graphs. Each has its planted communities as the attribute `planted`.

generate_graph <- function(job_name, counts, ...) {
  for (name in names(counts)) {
    counts[[name]] <- check_optional_integer(counts[[name]], min = 0, name = name)
  }
  output <- run_job(job_name, c(counts, list(...)))
  graph <- decode_graph(output$details)
  if (names(output$table)[1] == "level") {
    names(output$table) <- paste0("level_", seq_along(output$table))
  }
  structure(graph, planted = list2DF(c(list_nodes(graph), output$table)))
}

bicomm_generate_ring <- function(cliques = 12, clique_size = 2) {
  generate_graph("generate_ring", list(cliques = cliques, clique_size = clique_size))
}

bicomm_generate_two_cliques <- function(rows_1 = 2, columns_1 = 2, rows_2 = 4, columns_2 = 4,
                                        links = 4, back_links = 0, rest_size = 10, seed = NULL) {
  generate_graph("generate_two_cliques", list(
    rows_1 = rows_1, columns_1 = columns_1, rows_2 = rows_2, columns_2 = columns_2,
    links = links, back_links = back_links, rest_size = rest_size
  ), seed = check_seed(seed))
}

bicomm_generate_hierarchy <- function(depth = 3, branching = 6, clique_size = 3, wiring = "full") {
  generate_graph(
    "generate_hierarchy",
    list(depth = check_integer(depth, max = 30), branching = branching, clique_size = clique_size),
    wiring = check_choice(wiring, c("full", "matched"))
  )
}

bicomm_generate_planted <- function(edges = 1e5, mixing = 0.3, communities = NULL, rows = NULL,
                                    columns = NULL, seed = NULL) {
  generate_graph(
    "generate_planted",
    list(edges = edges, communities = communities, rows = rows, columns = columns),
    mixing = check_number(mixing), seed = check_seed(seed)
  )
}

bicomm_generate_melamed <- function(design = "3-3", rows = 60, columns = NULL, degree = NULL,
                                    inside = 0.9, seed = NULL) {
  if (check_number(inside) <= 0) fail("inside must be above 0")
  generate_graph(
    "generate_melamed", list(rows = rows, columns = columns, degree = degree),
    design = check_choice(design, c("3-3", "3-2", "2-10", "2-10-wide")),
    inside = inside, seed = check_seed(seed)
  )
}
