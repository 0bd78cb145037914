\name{bicomm-package}
\alias{bicomm-package}
\alias{bicomm}
\docType{package}
\title{Communities in Bipartite Networks}
\description{
  Finds, tests, describes and draws the communities (modules) of two-mode networks. Every function
  takes a matrix, a data frame, an \pkg{igraph} graph, a \code{\link{bicomm_graph}} or an earlier
  result, and most return a data frame of class \code{\link{bicomm_result}}.
}
\section{Functions}{
  \describe{
    \item{Input and output}{\code{\link{bicomm_graph}}, \code{\link{bicomm_read_graph}},
      \code{\link{bicomm_as_igraph}}, \code{\link{bicomm_as_module_web}},
      \code{\link{bicomm_generate_planted}}}
    \item{Communities}{\code{\link{bicomm_detect}}, \code{\link{bicomm_sweep}},
      \code{\link{bicomm_dual}}, \code{\link{bicomm_fit_block_model}},
      \code{\link{bicomm_detect_multipartite}}, \code{\link{bicomm_assign_nodes}}}
    \item{Analysis}{\code{\link{bicomm_significance}}, \code{\link{bicomm_score_partition}},
      \code{\link{bicomm_compute_roles}}, \code{\link{bicomm_compute_stability}},
      \code{\link{bicomm_compare_partitions}}, \code{\link{bicomm_project_graph}}}
    \item{Figures}{\code{\link{plot.bicomm_partition}}}
  }
}
