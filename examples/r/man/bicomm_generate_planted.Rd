\name{bicomm_generate_planted}
\alias{bicomm_generate_planted}
\alias{bicomm_generate_ring}
\alias{bicomm_generate_two_cliques}
\alias{bicomm_generate_hierarchy}
\alias{bicomm_generate_melamed}
\title{Generate Benchmark Networks}
\description{
  Generates a network with known communities: a random one with heavy-tailed degrees, a ring of
  cliques, two linked cliques beside a third, a hierarchy of cliques, or one of Melamed's
  benchmarks, whose sides have different numbers of communities.
}
\usage{
bicomm_generate_planted(edges = 1e5, mixing = 0.3, communities = NULL,
                        rows = NULL, columns = NULL, seed = NULL)
bicomm_generate_ring(cliques = 12, clique_size = 2)
bicomm_generate_two_cliques(rows_1 = 2, columns_1 = 2, rows_2 = 4, columns_2 = 4,
                            links = 4, back_links = 0, rest_size = 10,
                            seed = NULL)
bicomm_generate_hierarchy(depth = 3, branching = 6, clique_size = 3,
                          wiring = "full")
bicomm_generate_melamed(design = "3-3", rows = 60, columns = NULL, degree = NULL,
                        inside = 0.9, seed = NULL)
}
\arguments{
  \item{edges, communities, rows, columns, cliques, degree}{counts. \code{NULL} derives a count from
    the others.}
  \item{mixing}{the share of the edges that ignore the communities.}
  \item{seed}{by default drawn from R's generator.}
  \item{clique_size, rest_size}{the number of rows, and of columns, of each clique or of the third.}
  \item{rows_1, columns_1, rows_2, columns_2}{the sizes of the two cliques.}
  \item{links, back_links}{the edges from the first clique's rows to the second's columns, and the
    reverse.}
  \item{depth, branching}{how many times blocks divide, and into how many.}
  \item{wiring}{\code{"full"} joins all pairs of cliques, and \code{"matched"} those at the same
    index in sibling blocks.}
  \item{design}{\code{"3-3"}, \code{"3-2"}, \code{"2-10"} or \code{"2-10-wide"}: the numbers of row
    and column communities.}
  \item{inside}{the probability that an edge goes to its row's target columns.}
}
\value{
  A \code{\link{bicomm_graph}}. Its attribute \code{planted} is a data frame of \code{side},
  \code{node} and \code{community} or, for a hierarchy, \code{level_1}, \code{level_2} and so on.
}
\examples{
graph <- bicomm_generate_planted(edges = 2000, seed = 1)
bicomm_compare_partitions(bicomm_detect(graph), attr(graph, "planted"))
}
