\name{bicomm_project_graph}
\alias{bicomm_project_graph}
\alias{bicomm_count_pairs}
\title{Project a Network onto One Side}
\description{
  Lists or counts the pairs of nodes of one side that share a neighbor.
}
\usage{
bicomm_project_graph(x, ..., side = "rows", weighting = "product",
                     min_weight = 0, memory_limit = NULL, threads = 1)
bicomm_count_pairs(x, ..., side = "rows", weighting = "product",
                   min_weight = 0, threads = 1)
}
\arguments{
  \item{x, ...}{the network and import options, as for \code{\link{bicomm_graph}}.}
  \item{side}{\code{"rows"} or \code{"columns"}.}
  \item{weighting}{as for \code{\link{bicomm_dual}}.}
  \item{min_weight}{lighter pairs are omitted.}
  \item{memory_limit}{a projection that needs more bytes is an error; 2e9 by default.}
  \item{threads}{the number of threads.}
}
\value{
  A data frame of \code{source}, \code{target} and \code{weight}, or a vector of the numbers of
  \code{pairs} and of \code{bytes}.
}
\examples{
bicomm_project_graph(rbind(a = c(1, 2, 0), b = c(0, 4, 1), c = c(0, 0, 5)))
}
