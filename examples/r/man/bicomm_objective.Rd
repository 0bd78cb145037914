\name{bicomm_objective}
\alias{bicomm_objective}
\title{Define an Objective}
\description{
  An objective is a sum of one term for each community, of which an unattached node is one. A search
  calls \code{terms} several times for each node that it moves, so this suits small networks.
}
\usage{
bicomm_objective(terms, parameter = 1, bounds = c(-Inf, Inf),
                 splitting_never_hurts = FALSE, distant_targets = FALSE)
}
\arguments{
  \item{terms}{a function that returns a finite term for each community of a batch. Its argument is
    a list of the vectors \code{internal_weight}, \code{internal_edges}, \code{row_strength},
    \code{column_strength}, \code{rows} and \code{columns}, and the numbers \code{parameter},
    \code{total_weight} and \code{max_weight}. An error in it ends the search.}
  \item{parameter}{the resolution, which \code{\link{bicomm_sweep}} varies.}
  \item{bounds}{the lowest and the highest valid parameter.}
  \item{splitting_never_hurts}{whether a community's connected components always score at least as
    much as the community.}
  \item{distant_targets}{whether a node can gain most by joining a community that it has no edge
    to.}
}
\value{
  A value for the argument \code{objective} of \code{\link{bicomm_detect}} and other functions.
}
\examples{
potts <- function(totals) with(totals, internal_weight - parameter * rows * columns)
bicomm_detect(kronecker(diag(2), matrix(1, 2, 2)), objective = bicomm_objective(potts, 0.25))
}
