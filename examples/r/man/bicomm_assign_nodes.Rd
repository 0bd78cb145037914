\name{bicomm_assign_nodes}
\alias{bicomm_assign_nodes}
\alias{predict.bicomm_partition}
\title{Assign New Nodes to Fixed Communities}
\description{
  Gives each new node the community, among those of its neighbors, that scores highest. The labeled
  nodes never move. To let them move, give \code{\link{bicomm_detect}} a \code{start}.
}
\usage{
bicomm_assign_nodes(x, partition, ..., chi = NULL, resolution = NULL,
                    objective = NULL)
\method{predict}{bicomm_partition}(object, newdata, side = "rows", ...)
}
\arguments{
  \item{x}{a network with both the earlier nodes and the new ones.}
  \item{partition}{a data frame of \code{side}, \code{node} and \code{community}.}
  \item{...}{the import options of \code{\link{bicomm_graph}}.}
  \item{chi, resolution, objective}{as for \code{\link{bicomm_detect}}; by default those of
    \code{partition}.}
  \item{object}{a result of \code{\link{bicomm_detect}}.}
  \item{newdata}{a network of the new nodes alone. Its other side is matched by name. Unless it is a
    \code{\link{bicomm_graph}}, it gets the earlier network's \code{binary} and \code{transform}.}
  \item{side}{\code{"rows"} or \code{"columns"}: which nodes of \code{newdata} are new.}
}
\value{
  \code{bicomm_assign_nodes} returns a result like that of \code{\link{bicomm_detect}}, and
  \code{predict} a named vector. A node that no labeled node is connected to gets \code{NA}.
}
\examples{
web <- rbind(a = c(x = 5, y = 4, z = 0), b = c(0, 1, 6))
found <- bicomm_detect(web)
predict(found, rbind(c = c(y = 1, z = 3)))
bicomm_assign_nodes(rbind(web, c = c(0, 1, 3)), found)
}
