\name{bicomm_score_partition}
\alias{bicomm_score_partition}
\alias{bicomm_compute_roles}
\alias{bicomm_compute_overlap}
\title{Describe a Partition}
\description{
  Computes each community's totals, each node's role, or each node's shares in several communities.
}
\usage{
bicomm_score_partition(x, partition = x, ..., chi = NULL, resolution = NULL,
                       objective = NULL, partial = FALSE)
bicomm_compute_roles(x, partition = x, ..., partial = FALSE)
bicomm_compute_overlap(x, partition = x, ..., side = "rows", threshold = 0,
                       partial = FALSE)
}
\arguments{
  \item{x}{a network or a result.}
  \item{partition}{a data frame of \code{side}, \code{node} and \code{community}, or a vector with a
    label for each row and then each column. Its labels are kept.}
  \item{...}{the import options of \code{\link{bicomm_graph}}.}
  \item{chi, resolution, objective}{as for \code{\link{bicomm_detect}}; by default those of
    \code{partition}, or else Q_b.}
  \item{partial}{whether \code{partition} may omit nodes, which are then unattached, and list
    others.}
  \item{side}{\code{"rows"} or \code{"columns"}.}
  \item{threshold}{smaller shares are omitted.}
}
\value{
  \code{bicomm_score_partition} returns a \code{\link{bicomm_result}} with a line for each
  \code{community}: its \code{rows}, \code{columns}, \code{internal_edges}, \code{internal_weight},
  \code{row_strength}, \code{column_strength}, \code{density} and \code{contribution} to the score.
  The attribute \code{nodes} is a result like that of \code{\link{bicomm_detect}}.

  \code{bicomm_compute_roles} returns one with a line for each node: its \code{position} in the
  order that shows the communities, its participation \code{c} and within-module degree \code{z},
  and \code{weighted_c} and \code{weighted_z}. They equal those of \code{bipartite::czvalues}, with
  0 where that has \code{NA}.

  Both have the attributes \code{score}, \code{communities}, \code{unattached} and
  \code{normalized_modularity}, which is Q_b divided by its value if every edge were inside a
  community.

  \code{bicomm_compute_overlap} returns a data frame of \code{node}, \code{community} and the
  \code{share} of the node's weight that goes to that community.
}
\examples{
web <- rbind(c(5, 3, 0, 0), c(4, 6, 1, 0), c(0, 0, 2, 7))
bicomm_score_partition(web, c("wet", "wet", "dry", "wet", "wet", "dry", "dry"))
bicomm_compute_roles(bicomm_detect(web))
}
