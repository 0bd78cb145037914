\name{bicomm_compute_stability}
\alias{bicomm_compute_stability}
\title{Measure Stability under Resampling}
\description{
  Searches random subsamples of the network, and compares their communities with the given ones. A
  node's stability is the mean Jaccard index between its community and its community in a subsample.
}
\usage{
bicomm_compute_stability(x, partition = x, ..., replicates = 100,
                         resample = "edges", sample_fraction = 0.8, chi = NULL,
                         resolution = NULL, objective = NULL, partial = FALSE)
}
\arguments{
  \item{x, partition, partial}{as for \code{\link{bicomm_score_partition}}. A sweep is measured at
    every level.}
  \item{...}{settings, as for \code{\link{bicomm_detect}}, but without \code{start}. The defaults
    are the effort, algorithm and constraints of \code{partition}.}
  \item{replicates}{the number of subsamples.}
  \item{resample}{\code{"edges"}, \code{"rows"}, \code{"columns"}, or \code{"none"} to vary only the
    seed.}
  \item{sample_fraction}{the fraction of those units in each subsample.}
  \item{chi, resolution, objective}{the objective that found \code{partition}. One is required
    unless that comes from \code{\link{bicomm_detect}} or \code{\link{bicomm_sweep}}.}
}
\value{
  A \code{\link{bicomm_result}} with each node's \code{community}, \code{stability} and community in
  the \code{consensus} partition. The attributes \code{mean_stability} and \code{mean_ari} are the
  mean stability and the mean adjusted Rand index. For a sweep, its \code{intervals} with those two
  as the columns \code{stability} and \code{stability_ari}.
}
\examples{
bicomm_compute_stability(bicomm_detect(kronecker(diag(2), matrix(1, 4, 3))), replicates = 20)
}
