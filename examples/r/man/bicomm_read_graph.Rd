\name{bicomm_read_graph}
\alias{bicomm_read_graph}
\alias{bicomm_write_graph}
\alias{bicomm_read_membership}
\alias{bicomm_write_membership}
\title{Read and Write Files}
\description{
  Reads edge lists, tables, Matrix Market, KONECT, Pajek and UCINET DL files, and 10x Genomics
  directories. The layout is detected from the content. If two readings are plausible, the error
  names the option that selects one.
}
\usage{
bicomm_read_graph(file, ..., row_names = NULL, column_names = NULL,
                  encoding = NULL, threads = 1)
bicomm_write_graph(x, file, format = NULL)
bicomm_read_membership(file, x, column = NULL, separator = NULL, skip = NULL,
                       encoding = NULL)
bicomm_write_membership(x, file)
}
\arguments{
  \item{file}{a path. Files that end in \file{.gz} are compressed; \file{.bz2} and \file{.xz} can be
    read too.}
  \item{...}{the import options of \code{\link{bicomm_graph}}, and those below, by name.}
  \item{row_names, column_names}{files with one name on each line, for a graph without names.}
  \item{encoding}{the files' encoding, such as \code{"latin1"}; UTF-8 by default.}
  \item{threads}{the number of threads.}
  \item{x}{a network or a result.}
  \item{format}{\code{"edges"}, \code{"mtx"} or \code{"graphml"}; by default from the extension.
    GraphML includes the columns of a result.}
  \item{column}{the name or number of the column that has the communities.}
  \item{separator, skip}{as below.}
}
\section{File options}{
  \describe{
    \item{\code{format}}{\code{"edges"}, \code{"table"}, \code{"mtx"}, \code{"konect"},
      \code{"pajek"}, \code{"dl"} or \code{"10x"}.}
    \item{\code{columns}}{an edge list's fields for the row, the column and optionally the weight.}
    \item{\code{header}, \code{row_labels}, \code{trim}}{whether the first line names the columns,
      each line starts with a name, and spaces around names are dropped.}
    \item{\code{label_column}}{the field of a table that has the rows' names.}
    \item{\code{separator}, \code{decimal}}{the field separator, and \code{"point"} or
      \code{"comma"}.}
    \item{\code{skip}}{the number of lines to ignore at the start.}
    \item{\code{max_nodes}, \code{max_line}}{limits: 200 million nodes and 64 MiB by default.}
  }
}
\value{
  \code{bicomm_read_graph} returns a \code{\link{bicomm_graph}}, whose attributes \code{format},
  \code{read_as} and \code{notes} report how it was read. \code{bicomm_read_membership} returns a
  data frame of \code{side}, \code{node} and \code{community} for the nodes of \code{x}. The writers
  return \code{file} invisibly. A membership is written as CSV if \code{file} ends in \file{.csv},
  and is otherwise tab-separated.
}
\examples{
file <- tempfile(fileext = ".csv")
writeLines(c("plant,bee,visits", "rose,Apis,4", "rose,Bombus,3", "iris,Osmia,4"), file)
graph <- bicomm_read_graph(file)
graph
bicomm_write_membership(bicomm_detect(graph), file)
bicomm_read_membership(file, graph)
unlink(file)
}
