\name{bicomm_as_igraph}
\alias{bicomm_as_igraph}
\alias{bicomm_as_module_web}
\title{Convert to the Classes of igraph and bipartite}
\description{
  \code{bicomm_as_igraph}, which is also the method for \code{igraph::as.igraph}, makes an
  undirected graph. \code{bicomm_as_module_web} makes the object that
  \code{bipartite::plotModuleWeb}, \code{czvalues} and \code{listModuleInformation} take.
}
\usage{
bicomm_as_igraph(x, ...)
bicomm_as_module_web(x, partition = x, ...)
}
\arguments{
  \item{x}{a network or a result.}
  \item{partition}{as for \code{\link{bicomm_compute_roles}}.}
  \item{...}{the import options of \code{\link{bicomm_graph}} and, for a \code{moduleWeb},
    \code{partial}.}
}
\value{
  The \pkg{igraph} graph has the edge attribute \code{weight}, and the vertex attributes
  \code{name}, \code{type} (\code{TRUE} for columns) and each further column of a result.

  The \code{moduleWeb} has the score as its \code{likelihood}. It omits nodes without edges and,
  with a warning, those whose community lacks a row or a column, which \pkg{bipartite} cannot
  represent.
}
\examples{
found <- bicomm_detect(rbind(c(5, 3, 0, 0), c(4, 6, 1, 0), c(0, 0, 2, 7), c(0, 0, 4, 1)))
if (requireNamespace("igraph", quietly = TRUE)) bicomm_as_igraph(found)
\donttest{
if (requireNamespace("bipartite", quietly = TRUE)) {
  bipartite::czvalues(bicomm_as_module_web(found))
}
}
}
