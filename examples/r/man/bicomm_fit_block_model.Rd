\name{bicomm_fit_block_model}
\alias{bicomm_fit_block_model}
\alias{bicomm_evaluate_block_model}
\title{Fit a Bipartite Stochastic Block Model}
\description{
  Gives each side its own communities, as many as minimize the description length of the network.
  \code{bicomm_evaluate_block_model} computes that length for given communities.
}
\usage{
bicomm_fit_block_model(x, ..., model = "auto", row_communities = NULL,
                       column_communities = NULL, weight_model = "compressed")
bicomm_evaluate_block_model(x, partition = x, ..., model = "auto",
                            weight_model = "compressed")
}
\arguments{
  \item{x, ...}{the network and settings, as for \code{\link{bicomm_detect}}.
    \code{bicomm_evaluate_block_model} takes only import options in \code{...}.}
  \item{model}{\code{"general"} allows any block matrix, \code{"assortative"} pairs each row
    community with one column community, and \code{"auto"} takes the shorter description.}
  \item{row_communities, column_communities}{their exact numbers; by default inferred.}
  \item{weight_model}{\code{"compressed"} takes weights in any unit. \code{"counts"} takes them as
    counts of independent events.}
  \item{partition}{a data frame of \code{side}, \code{node} and \code{side_community} or
    \code{community}, or a vector of labels. A node with the label -1 is alone in its community.}
}
\value{
  A \code{\link{bicomm_result}} with \code{side}, \code{node}, \code{side_community} and the
  \code{confidence} in it, which are missing for a node without edges. The attributes are
  \code{description_length} in nats and its four terms, \code{null_description_length} for one
  community per side, \code{structure_detected}, \code{model}, \code{row_communities},
  \code{column_communities}, and \code{blocks}, the \code{\link{bicomm_graph}} of the weights
  between communities.
}
\examples{
fit <- bicomm_fit_block_model(bicomm_generate_melamed("3-2", seed = 1))
summary(fit)
as.matrix(attr(fit, "blocks"))
}
