\name{bicomm_significance}
\alias{bicomm_significance}
\alias{bicomm_combine_significance}
\alias{bicomm_generate_null_graph}
\title{Test Whether a Network Is More Modular than Chance}
\description{
  Searches a network, searches random networks like it in the same way, and compares the scores.
  \code{bicomm_combine_significance} joins ranges of replicates that ran separately, and
  \code{bicomm_generate_null_graph} draws one random network.
}
\usage{
bicomm_significance(x, ..., replicates = 1000, null = "default",
                    first_replicate = 0, chi = NULL, resolution = NULL,
                    objective = NULL)
bicomm_combine_significance(tests)
bicomm_generate_null_graph(x, ..., null = "default", seed = NULL, replicate = 0)
}
\arguments{
  \item{x, ..., chi, resolution, objective}{as for \code{\link{bicomm_detect}}, but without
    \code{start}. If \code{x} is a result, its objective, effort, algorithm and constraints are the
    defaults. \code{bicomm_generate_null_graph} takes only import options in \code{...}.}
  \item{replicates}{the number of random networks.}
  \item{null}{the name of a null model. \code{bicomm_significance} also takes your own random
    networks, with the dimensions of \code{x}: a list, or an array whose third index is the
    replicate. Unless they are \code{\link{bicomm_graph}}s, they get its \code{binary} and
    \code{transform}.}
  \item{first_replicate, replicate}{the index, from 0, of the first or only replicate.}
  \item{tests}{a list of results with the same seed and consecutive ranges of replicates.}
  \item{seed}{by default drawn from R's generator.}
}
\section{Null models}{
  \tabular{ll}{
    \code{"default"} \tab curveball if all weights are equal, and otherwise degree-strength \cr
    \code{"curveball"} \tab keeps the degrees of binary data \cr
    \code{"degree-strength"} \tab keeps the degrees, the weights and, nearly, the strengths \cr
    \code{"shuffle"} \tab keeps the degrees and the weights \cr
    \code{"patefield"} \tab keeps the row and column sums of counts \cr
    \code{"swap.web"} \tab keeps those sums and the number of edges \cr
    \code{"vaznull"} \tab keeps the total count and the number of edges \cr
    \code{"within-columns"} \tab permutes each column's values \cr
    \code{"within-rows"} \tab permutes each row's values
  }
}
\value{
  A test is a \code{\link{bicomm_result}} with one line: \code{score}, \code{null_mean},
  \code{null_sd}, \code{z}, \code{p}, the \code{replicates} that finished, the \code{null} that was
  used, the number of replicates \code{at_or_above} the score, its \code{relative_excess} over
  \code{null_mean}, and \code{normalized_modularity}. The attributes are the replicates'
  \code{scores}, \code{null_description}, \code{seed}, \code{timed_out} and
  \code{effort_reduced}. That is \code{TRUE} if no \code{effort} was given, the network has over
  5,000 edges, and a pilot test with a z of at least 10 showed that the fast effort suffices.
}
\examples{
web <- kronecker(diag(3), matrix(1:9, 3, 3))
bicomm_significance(web, replicates = 99)
bicomm_significance(web, null = r2dtable(19, rowSums(web), colSums(web)))
}
