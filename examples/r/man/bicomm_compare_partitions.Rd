\name{bicomm_compare_partitions}
\alias{bicomm_compare_partitions}
\title{Compare Two Partitions}
\description{
  Computes the normalized mutual information and the adjusted Rand index. Both are 1 for equal
  partitions, whatever their labels.
}
\usage{
bicomm_compare_partitions(a, b, column_a = NULL, column_b = NULL,
                          partial = FALSE)
}
\arguments{
  \item{a, b}{two data frames of \code{side}, \code{node} and a community, in any order, or two
    vectors of labels.}
  \item{column_a, column_b}{the columns that have the communities: by default \code{community}, a
    sweep's best level, or \code{side_community}.}
  \item{partial}{whether a side's nodes may differ between the tables. Only nodes with a label in
    both are compared.}
}
\value{
  A data frame of \code{side} (both, row and column), the number of \code{nodes}, \code{nmi} and
  \code{ari}.
}
\examples{
ring <- bicomm_generate_ring(cliques = 30)
bicomm_compare_partitions(bicomm_detect(ring), attr(ring, "planted"))
}
