\name{bicomm_graph}
\alias{bicomm_graph}
\alias{bicomm_edges}
\alias{bicomm_matrix}
\alias{bicomm_transform_graph}
\title{Import a Network from Memory}
\description{
  \code{bicomm_graph} reads a network as every other function does. \code{bicomm_edges} reads a
  table with a line for each edge, and \code{bicomm_matrix} a weight for each row and column.
  \code{bicomm_transform_graph} rescales the weights.
}
\usage{
bicomm_graph(x, ...)
bicomm_edges(x, row = 1, column = 2, weight = NULL, ...)
bicomm_matrix(x, ...)
bicomm_transform_graph(x, transform, ...)
}
\arguments{
  \item{x}{a matrix, a table, any matrix of the \pkg{Matrix} package, or a data frame.
    \code{bicomm_graph} also takes an \pkg{igraph} graph, whose vertices with \code{type}
    \code{FALSE} are the rows, or a result, whose graph it returns.}
  \item{row, column, weight}{the names or positions of columns of \code{x}. Without a weight, each
    line weighs 1.}
  \item{transform, ...}{import options, by name.}
}
\section{Import options}{
  \describe{
    \item{\code{binary = FALSE}}{whether every edge weighs 1.}
    \item{\code{exclude}}{the names of rows and columns to leave out. The prefix \code{"row:"} or
      \code{"column:"} selects one side.}
    \item{\code{transform}}{\code{"log1p"}, \code{"sqrt"}, \code{"row-minmax"},
      \code{"column-minmax"}, \code{"row-proportions"} or \code{"column-proportions"}.}
    \item{\code{missing}}{\code{"skip"} leaves out missing weights and names, and \code{"keep"}
      accepts the text \code{"NA"} as a name.}
    \item{\code{duplicate_names}}{\code{"sum"} merges nodes with one name, and \code{"number"}
      renames the repeats.}
    \item{\code{totals}}{\code{"keep"} accepts a row or column that is the sum of the others.}
    \item{\code{sides}}{for edges: \code{"fields"} if one field has the rows and the other the
      columns, or \code{"infer"} if a node may be in either field.}
  }
}
\details{
  A data frame is a matrix if it is numeric and has row names, or if its only column of text has the
  rows' names. It is an edge table if it has two columns that are not both numeric, or two columns
  of names and one of weights. Any other needs \code{bicomm_edges} or \code{bicomm_matrix}.

  Duplicate edges add up, and a weight of zero is no edge. Unless an option says otherwise, these
  are errors: a missing or empty name, a missing, negative or infinite weight, margins such as
  those of \code{\link{addmargins}}, and an edge table whose two fields mix the sides. Numbers are
  names too, in ascending order; every level of a factor is a node; other names are in order of
  first appearance.
}
\value{
  A \code{bicomm_graph}, with methods for \code{print}, \code{dim}, \code{dimnames},
  \code{as.matrix} and \code{as.data.frame}. Its attribute \code{notes} lists what was merged,
  skipped or excluded.
}
\examples{
ratings <- data.frame(user = c(7, 7, 12, 30), film = c(1, 2, 2, 5), stars = c(4, 5, 3, 5))
graph <- bicomm_edges(ratings, "user", "film", "stars", transform = "log1p")
as.matrix(graph)
}
