\name{bicomm_detect}
\alias{bicomm_detect}
\title{Find the Communities of a Bipartite Network}
\description{
  Maximizes Barber's modularity Q_b, or the generalized modularity density Q_bg. Like every search,
  it can be interrupted.
}
\usage{
bicomm_detect(x, ..., chi = NULL, resolution = NULL, objective = NULL,
              keep_labels = NULL)
}
\arguments{
  \item{x}{a network; see \code{\link{bicomm_graph}}.}
  \item{...}{search settings, and the import options of \code{\link{bicomm_graph}}, by name.}
  \item{chi}{maximize Q_bg. 0 gives Q_b, and more gives smaller, denser communities.}
  \item{resolution}{that of Q_b, 1 by default. More gives smaller communities.}
  \item{objective}{your own objective, from \code{\link{bicomm_objective}}.}
  \item{keep_labels}{\code{TRUE} gives the communities the labels of \code{start} and \code{pins},
    and \code{FALSE} numbers them by size. By default only the labels of \code{pins} are kept.}
}
\section{Search settings}{
  \describe{
    \item{\code{effort = "default"}}{or \code{"fast"} or \code{"best"}.}
    \item{\code{algorithm = NULL}}{\code{"brim"}, \code{"lpawb+"} or \code{"annealing"}, in place of
      the built-in algorithm.}
    \item{\code{seed = NULL}}{by default one number is drawn from R's generator, so
      \code{\link{set.seed}} determines the result. In a session that has not used the generator the
      seed is 1, as in the command and in Python. A given seed leaves the generator unchanged.}
    \item{\code{threads = 1}}{the result never depends on it.}
    \item{\code{time_limit = NULL}}{after this many seconds, return the best result so far.}
    \item{\code{max_communities = NULL}}{unattached nodes do not count.}
    \item{\code{start = NULL}}{a partition to improve on: a data frame of \code{side}, \code{node}
      and \code{community}, such as an earlier result. Nodes are matched by name, and may be new or
      missing. A community that is \code{NA} or -1 is no label.}
    \item{\code{pins = NULL}}{some nodes, in that form. Those with equal communities end together,
      and those with different ones apart.}
    \item{\code{progress = FALSE}}{\code{TRUE} shows a progress bar. A function receives the
      fraction of the work that is done.}
  }
}
\value{
  A \code{\link{bicomm_result}} with a line for each node:
  \item{side, node}{row or column, and its name or number.}
  \item{community}{numbered from 1 by decreasing size. Each unattached node then has a number of its
    own.}
  \item{unattached}{whether the node is in no community.}
  \item{contribution}{the score that is lost if the node leaves its community. Core members have the
    highest values.}
  The attributes are \code{score}, the counts \code{communities} and \code{unattached}, \code{seed}
  and \code{timed_out}.
}
\examples{
visits <- matrix(c(5, 3, 0, 0, 4, 6, 1, 0, 0, 0, 2, 7), nrow = 3, byrow = TRUE)
found <- bicomm_detect(visits)
found
summary(found)
attr(subset(found, side == "row"), "score")
}
