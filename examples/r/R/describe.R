# What print() and summary() say about each class of result.

format_count <- function(count, singular, plural = paste0(singular, "s")) {
  sprintf("%.0f %s", count, if (count == 1) singular else plural)
}

format_communities <- function(count, side = NULL) {
  format_count(count, trimws(paste(side, "community")), trimws(paste(side, "communities")))
}

describe_partition <- function(values, objective) {
  c(
    sprintf(
      "%s and %s; %s = %.4g", format_communities(values$communities),
      format_count(values$unattached, "unattached node"), format_objective(objective), values$score
    ),
    sprintf("Normalized Q_b = %.4g", values[["normalized_modularity"]]),
    sprintf(
      "Mean stability = %.3g and ARI = %.3g in %.0f replicates (resample = \"%s\")",
      values[["mean_stability"]], values[["mean_ari"]], values[["replicates"]], values[["resample"]]
    )
  )
}

describe_sweep <- function(values, objective) {
  best <- values$intervals[values$best_level, ]
  sprintf(
    "%s of %s; rank 1 is %s, with %s at %s = %.4g",
    format_count(nrow(values$intervals), "level"), format_objective_name(objective), best$level,
    format_communities(best$communities), format_parameter_name(objective), best$parameter
  )
}

describe_sides <- function(values) {
  counts <- c(row = values$row_communities, column = values$column_communities)
  counts <- counts[!is.na(counts)]
  paste(mapply(format_communities, counts, names(counts)), collapse = " and ")
}

describe_dual <- function(values) {
  if (is.na(values$score)) {
    return(describe_sides(values))
  }
  paste0(describe_sides(values), ", joined into ", describe_partition(values, barber_objective))
}

describe_block_model <- function(values) {
  sprintf(
    "%s (%s model); description length %.1f nats, and %.1f with one community per side",
    describe_sides(values), values$model, values$description_length, values$null_description_length
  )
}

format_header <- function(x) {
  values <- get_summary_attributes(x)
  objective <- get_or_default(get_context(x)[["objective"]], barber_objective)
  description <- switch(class(x)[1],
    bicomm_sweep = describe_sweep(values, objective),
    bicomm_dual = describe_dual(values),
    bicomm_block_model = describe_block_model(values),
    bicomm_significance = get_or_default(
      values[["null_description"]], "The null networks were supplied by the caller."
    ),
    bicomm_multipartite = sprintf(
      "%s; mean Q_b of the layers = %.4g", format_count(nrow(values$modes), "mode"), values$score
    ),
    bicomm_walktrap = sprintf(
      "%s; modularity = %.4g", format_communities(values$communities), values$score
    ),
    describe_partition(values, objective)
  )
  c(
    description,
    if (isFALSE(values[["structure_detected"]])) {
      "No structure was detected: these communities are no better than chance."
    },
    if (isTRUE(values[["timed_out"]])) "The time limit stopped the search."
  )
}

# The number of lines of `x` for each combination of two columns.
count_members <- function(x, group_column, side_column = "side") {
  counts <- table(x[[group_column]], x[[side_column]])
  columns <- lapply(seq_len(ncol(counts)), function(i) as.vector(counts[, i]))
  list2DF(structure(c(list(rownames(counts)), columns), names = c(group_column, colnames(counts))))
}

# The table of summary(): one line for each community, level or test.
tabulate_result <- function(x) {
  if (inherits(x, "bicomm_sweep")) {
    columns <- c(
      "level", "from", "to", "communities", "attached_share", "evidence", "persistence", "rank"
    )
    attr(x, "intervals")[columns]
  } else if (inherits(x, "bicomm_multipartite")) {
    count_members(x, "community", "mode")
  } else if (!is_node_result(x)) {
    list2DF(c(x))
  } else if (inherits(x, "bicomm_partition") && is_complete(x)) {
    list2DF(c(bicomm_score_partition(x, partial = TRUE)))
  } else {
    count_members(x, get_group_column(x))
  }
}
