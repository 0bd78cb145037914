\name{bicomm_sweep}
\alias{bicomm_sweep}
\alias{bicomm_select_level}
\alias{bicomm_score_level}
\title{Find Communities at Every Resolution}
\description{
  Finds each partition that is best somewhere in a range of resolutions, and ranks these levels.
  A function that needs one partition takes a sweep's best level.
}
\usage{
bicomm_sweep(x, ..., over = "chi", from = NULL, to = NULL, max_levels = 20,
             nested = FALSE, objective = NULL)
bicomm_select_level(x, level = NULL)
bicomm_score_level(x, parameters, level = NULL)
}
\arguments{
  \item{x, ...}{the network and settings, as for \code{\link{bicomm_detect}}. For the other two
    functions, \code{x} is a sweep.}
  \item{over}{the \code{"chi"} of Q_bg, or the \code{"gamma"} (resolution) of Q_b.}
  \item{from, to}{the range. It is -1 to 10 by default, or as much of that as the objective
    accepts.}
  \item{max_levels}{the maximum number of levels; \code{Inf} keeps all.}
  \item{nested}{put each community within one of the level before, at some cost in score.}
  \item{objective}{sweep the parameter of this \code{\link{bicomm_objective}} instead.}
  \item{level}{a level's number or name; by default the best.}
  \item{parameters}{the values at which to score the level.}
}
\value{
  \code{bicomm_select_level} returns a result like that of \code{\link{bicomm_detect}}, and
  \code{bicomm_score_level} a score for each parameter.

  \code{bicomm_sweep} returns a \code{\link{bicomm_result}} with \code{side}, \code{node}, and each
  node's community in \code{level_1}, \code{level_2} and so on, by increasing resolution. Its
  attributes are \code{structure_detected}, which is \code{FALSE} if no level is better than chance,
  \code{best_level}, \code{levels_found}, \code{seed}, \code{timed_out} and \code{intervals}, a data
  frame with a line for each \code{level}:
  \item{from, to, parameter}{the interval in which it is best, and a value inside that.}
  \item{communities, unattached, attached_share}{the two counts, and the share of the nodes with an
    edge that are in a community.}
  \item{score, score_to}{its score at \code{from} and at \code{to}.}
  \item{evidence}{the description length, in nats, that it saves compared with one community.}
  \item{persistence, rank, leader}{nearly equal levels share these. Rank 1 has most support, and the
    leader is the level that represents them.}
  \item{score_given_up, share_given_up}{the most by which an omitted level beats it, in absolute and
    in relative terms.}
  \item{similarity_to_next}{the share of the nodes on which it agrees with the next level.}
}
\examples{
visits <- kronecker(diag(2), matrix(1, 4, 4)) + 3 * kronecker(diag(4), matrix(1, 2, 2))
levels <- bicomm_sweep(visits, from = 0)
summary(levels)
bicomm_select_level(levels)
}
