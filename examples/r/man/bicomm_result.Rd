\name{bicomm_result}
\alias{bicomm_result}
\alias{print.bicomm_result}
\alias{summary.bicomm_result}
\alias{as.data.frame.bicomm_result}
\title{Results}
\description{
  A result is a data frame whose attributes hold its scores. It also holds its network and its
  objective, so it can be the first argument of any function, and \code{\link{saveRDS}} stores it
  whole.
}
\usage{
\method{print}{bicomm_result}(x, n = 40, ...)
\method{summary}{bicomm_result}(object, ...)
\method{as.data.frame}{bicomm_result}(x, ...)
}
\arguments{
  \item{x, object}{a result.}
  \item{n}{the maximum number of lines to print.}
  \item{...}{\code{print} passes these to \code{\link{print.data.frame}}.}
}
\details{
  The class and the attributes survive \code{[}, \code{\link{subset}}, \code{\link{transform}}, and
  \code{\link{merge}} with the result as its first argument. They still describe the whole network.
  \code{\link{rbind}} returns a plain data frame.
}
\value{
  \code{summary} returns a list of the scalar attributes and a \code{table} with a line for each
  community or level. \code{as.data.frame} returns a plain data frame with the scores as attributes.
}
\examples{
found <- bicomm_detect(kronecker(diag(2), matrix(1, 2, 3)))
summary(found)$score
merge(found, data.frame(side = "row", node = 1:4, height = c(3, 4, 9, 8)))
}
