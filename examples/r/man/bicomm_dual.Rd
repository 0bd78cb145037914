\name{bicomm_dual}
\alias{bicomm_dual}
\alias{bicomm_join_partitions}
\alias{bicomm_run_walktrap}
\title{Find Each Side's Communities, and Join Them}
\description{
  \code{bicomm_dual} partitions the projection of each side, and joins the results so as to maximize
  Q_b. The two sides may have different numbers of communities. \code{bicomm_join_partitions} joins
  given partitions, and \code{bicomm_run_walktrap} runs walktrap alone.
}
\usage{
bicomm_dual(x, ..., method = "multilevel", side = "both", null = "newman",
            weighting = "product", resolution = 1, steps = NULL,
            row_clusters = NULL, column_clusters = NULL, memory_limit = NULL)
bicomm_join_partitions(x, rows, columns, ...)
bicomm_run_walktrap(x, ..., side = "both", steps = NULL, clusters = NULL,
                    null = "newman", weighting = "product", resolution = 1,
                    memory_limit = NULL)
}
\arguments{
  \item{x, ...}{the network and settings, as for \code{\link{bicomm_detect}}.}
  \item{method}{\code{"multilevel"} or \code{"walktrap"}.}
  \item{side}{\code{"both"}, or \code{"rows"} or \code{"columns"} alone, with no join. With
    \code{"both"}, \code{bicomm_run_walktrap} walks on the network itself.}
  \item{null, resolution}{each side's modularity, \code{"newman"} or \code{"guimera"}, and its
    resolution.}
  \item{weighting}{what a shared neighbor adds to a pair: the \code{"product"} of its weights, 1
    (\code{"count"}), or 1 / (its degree - 1) (\code{"newman"}).}
  \item{steps, row_clusters, column_clusters, clusters}{for walktrap, the length of a walk (4), and
    where to cut the dendrogram (at its best modularity).}
  \item{memory_limit}{for walktrap, in bytes; 2e9 by default.}
  \item{rows, columns}{each a vector of labels for that side, or a data frame of \code{side},
    \code{node} and \code{side_community} or \code{community}.}
}
\value{
  A \code{\link{bicomm_result}} like that of \code{\link{bicomm_detect}} for the joined communities,
  with the column \code{side_community}, which each side numbers from 1. Its further attributes are
  \code{row_modularity}, \code{column_modularity}, \code{row_communities},
  \code{column_communities}, \code{exact_join}, and \code{blocks}, the \code{\link{bicomm_graph}} of
  the weights between row and column communities.

  \code{bicomm_run_walktrap} returns \code{side}, \code{node} and \code{community}, with the
  attributes \code{score}, \code{communities} and \code{merges}. With n nodes, line i of
  \code{merges} joins the clusters \code{first} and \code{second} into cluster n + i.
}
\examples{
bicomm_dual(kronecker(diag(2), matrix(1, 3, 2)))
}
