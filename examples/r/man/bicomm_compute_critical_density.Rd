\name{bicomm_compute_critical_density}
\alias{bicomm_compute_critical_density}
\alias{bicomm_compute_resolving_chi}
\title{The Resolution Limit of Q_bg}
\description{
  Computes the density of links above which Q_bg merges two cliques, and the chi above which it
  keeps them apart. The cliques have \eqn{m_1 \le m_2} edges, and \eqn{s = \sqrt{m_1 m_2}}.
}
\usage{
bicomm_compute_critical_density(chi, size_ratio = 1, influence = Inf)
bicomm_compute_resolving_chi(density, size_ratio = 1, influence = Inf)
}
\arguments{
  \item{chi}{values above -1.}
  \item{density}{the number of edges between the cliques divided by \eqn{s}, from 0 to below 2.}
  \item{size_ratio}{\eqn{\sqrt{m_1 / m_2}}.}
  \item{influence}{the weight of the rest of the graph divided by \eqn{s}.}
}
\value{
  A number for each element of the first argument.
}
\examples{
bicomm_compute_critical_density(c(0, 0.5, 1))
}
