# Validation of scalar arguments. Each check returns the value in the form that the C code reads.

fail <- function(...) stop(sprintf(...), call. = FALSE)

warn <- function(...) warning(sprintf(...), call. = FALSE)

# `value`, unless it is NULL. Base R has this as %||% from version 4.4.
get_or_default <- function(value, default) if (is.null(value)) default else value

check_number <- function(value, name = deparse(substitute(value))) {
  if (!is.numeric(value) || length(value) != 1 || is.na(value)) fail("%s must be one number", name)
  as.double(value)
}

check_integer <- function(value, min = 1, max = .Machine$integer.max,
                          name = deparse(substitute(value))) {
  if (check_number(value, name) < min || value > max || value != floor(value)) {
    fail("%s must be an integer from %.0f to %.0f, not %s", name, min, max, format(value))
  }
  as.double(value)
}

check_optional_integer <- function(value, ..., name = deparse(substitute(value))) {
  if (!is.null(value)) check_integer(value, ..., name = name)
}

# Every integer up to this one is a double.
max_exact_integer <- 2^53

check_flag <- function(value, name = deparse(substitute(value))) {
  if (!isTRUE(value) && !isFALSE(value)) fail("%s must be TRUE or FALSE", name)
  value
}

check_string <- function(value, name = deparse(substitute(value))) {
  if (!is.character(value) || length(value) != 1 || is.na(value)) {
    fail("%s must be one string", name)
  }
  value
}

# Returns the library's constant, given `choices` in the order of their constants.
check_choice <- function(value, choices, name = deparse(substitute(value))) {
  if (length(value) != 1 || !value %in% choices) {
    fail("%s must be one of %s", name, toString(dQuote(choices, FALSE)))
  }
  match(value, choices) - 1
}

check_side <- function(side) check_choice(side, c("rows", "columns"))

check_weighting <- function(weighting) check_choice(weighting, c("product", "count", "newman"))

# `settings` is list(...).
check_setting_names <- function(settings, valid_names) {
  given_names <- get_or_default(names(settings), character(length(settings)))
  for (name in given_names[!given_names %in% valid_names]) {
    if (nzchar(name)) fail("there is no setting called %s", name)
    fail("settings must be given by name")
  }
  for (name in given_names[duplicated(given_names)]) fail("the setting %s is given twice", name)
  settings
}

# Draws from R's generator if `seed` is NULL, so that set.seed() determines the result.
check_seed <- function(seed) {
  if (is.null(seed)) {
    return(as.double(sample.int(.Machine$integer.max, 1)))
  }
  check_integer(seed, 0, max_exact_integer)
}

# A session that has not used R's generator gets the seed of the other interfaces, not the clock's.
check_search_seed <- function(seed) {
  is_generator_used <- exists(".Random.seed", globalenv(), inherits = FALSE)
  if (is.null(seed) && !is_generator_used) 1 else check_seed(seed)
}

# as.character() would write 100000 as 1e+05, and round long ids.
format_names <- function(names) {
  text <- as.character(names)
  if (is.double(names) && !is.object(names)) {
    is_integer <- which(names == floor(names))
    text[is_integer] <- sprintf("%.0f", names[is_integer])
  }
  text
}
