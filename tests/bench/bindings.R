# The R side of bindings.py. Prints the minimum time of a job, in seconds, and its score.
# Usage: Rscript bindings.R ENDPOINTS INPUT JOB EFFORT REPEATS REPLICATES
library(bicomm)
arguments <- as.list(commandArgs(TRUE))
names(arguments) <- c("path", "input", "job", "effort", "repeats", "replicates")
indices <- readBin(arguments$path, "integer", file.size(arguments$path) / 4)
endpoints <- matrix(indices + 1L, ncol = 2)
ids <- data.frame(endpoints)
name_nodes <- function(convert) {
  list2DF(Map(function(i, prefix) convert(i, paste0(prefix, seq_len(max(i)))), ids, c("r", "c")))
}
input <- switch(arguments$input,
  "dgCMatrix" = Matrix::sparseMatrix(ids[[1]], ids[[2]], x = 1),
  "matrix" = replace(matrix(0, max(ids[[1]]), max(ids[[2]])), endpoints, 1),
  "integer ids" = ids,
  "double ids" = ids + 0,
  "factors" = name_nodes(function(i, names) factor(i, labels = names)),
  "strings" = name_nodes(function(i, names) names[i])
)
import_input <- if (is.data.frame(input)) bicomm_edges else identity
run_job <- get(paste0("bicomm_", arguments$job))
settings <- list(effort = arguments$effort, seed = 1)
if (arguments$job == "significance") settings$replicates <- as.integer(arguments$replicates)

min_seconds <- Inf
for (i in seq_len(as.integer(arguments$repeats))) {
  start <- Sys.time()
  result <- do.call(run_job, c(list(import_input(input)), settings))
  min_seconds <- min(min_seconds, as.double(Sys.time() - start, units = "secs"))
}
scores <- c(attr(result, "score", exact = TRUE), attr(result, "intervals")$score, result[["score"]])
cat(sprintf("%.9f %.17g\n", min_seconds, scores[1]))
