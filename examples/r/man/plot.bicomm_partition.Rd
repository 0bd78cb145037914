\name{plot.bicomm_partition}
\alias{plot.bicomm_partition}
\alias{plot.bicomm_sweep}
\alias{plot.bicomm_significance}
\alias{plot.bicomm_dual}
\alias{plot.bicomm_block_model}
\alias{plot.bicomm_roles}
\title{Draw or Save a Figure}
\description{
  Draws a result on the current graphics device: the reordered matrix of a partition, a dual
  projection or a block model; the levels of a sweep; the null scores of a test; or the nodes'
  roles.
}
\usage{
\method{plot}{bicomm_partition}(x, main = NULL, track = NULL, file = NULL, ...)
\method{plot}{bicomm_sweep}(x, main = NULL, track = NULL, file = NULL, ...)
\method{plot}{bicomm_dual}(x, main = NULL, track = NULL, file = NULL, ...)
\method{plot}{bicomm_block_model}(x, main = NULL, track = NULL, file = NULL, ...)
\method{plot}{bicomm_significance}(x, main = NULL, file = NULL, ...)
\method{plot}{bicomm_roles}(x, weighted = FALSE, thresholds = c(c = 0.62, z = 2.5), ...)
}
\arguments{
  \item{x}{a result, with the line of every node.}
  \item{main}{a title.}
  \item{track}{a node attribute to draw beside the nodes: the name of a column of \code{x}, a vector
    whose names are nodes, or a data frame of \code{side}, \code{node} and the attribute.}
  \item{file}{save the figure to this \file{.svg} file instead of drawing it. For a sweep,
    \file{.html} gives a self-contained page with a slider over the levels and a search by name.}
  \item{weighted}{whether to draw the weighted roles.}
  \item{thresholds}{the participation of a connector, and the within-module degree of a hub. Up to
    20 nodes beyond them are named.}
  \item{...}{for roles, arguments of \code{\link{plot.default}}; otherwise not used.}
}
\value{
  \code{x}, invisibly.
}
\examples{
web <- kronecker(diag(3), matrix(1:6, 2, 3))
dimnames(web) <- list(letters[1:6], LETTERS[1:9])
plot(bicomm_detect(web), main = "Three modules", track = c(a = "native", c = "alien"))
}
