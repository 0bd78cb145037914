\name{bicomm_detect_multipartite}
\alias{bicomm_detect_multipartite}
\title{Find Communities in k-Partite Data}
\description{
  Partitions each mode on the sum of its projections, and joins the communities of all modes so as
  to maximize the mean Q_b of the layers.
}
\usage{
bicomm_detect_multipartite(layers, modes = NULL, ..., method = "multilevel",
                           null = "newman", weighting = "product",
                           resolution = 1, steps = NULL, clusters = NULL,
                           memory_limit = NULL)
}
\arguments{
  \item{layers}{a list of up to 8 networks. Layers with a mode in common share its nodes, by name.}
  \item{modes}{a list with the names of each layer's row mode and column mode. By default they are
    the \code{names(dimnames())} of a matrix, or the column names of an edge table.}
  \item{...}{settings, as for \code{\link{bicomm_detect}}, but without \code{start}, \code{pins} and
    \code{max_communities}.}
  \item{method, null, weighting, resolution, steps, clusters, memory_limit}{as for
    \code{\link{bicomm_dual}}, for every mode.}
}
\value{
  A \code{\link{bicomm_result}} with \code{mode}, \code{node}, the joined \code{community} and
  \code{mode_community}. The attributes are \code{score} and \code{modes}, a data frame with each
  mode's \code{nodes}, \code{communities} and \code{modularity}.
}
\examples{
visits <- data.frame(plant = c("rose", "iris", "sage", "mint"), bee = c("a", "a", "b", "b"))
grazing <- data.frame(plant = c("rose", "iris", "sage", "mint"), moth = c("x", "x", "y", "y"))
bicomm_detect_multipartite(list(visits, grazing))
}
