# Reads a study's definition from the environment in which its script ran.

settings <- c(version = "version", allowErrors = "allow_errors", chunkSize = "chunk_size")
arithmetic <- c("(", "+", "-", "*", "/", "^", "sqrt", "exp", "log", "pi", "T", "F")

# In lower case, or in capitals as in Python.
defined <- function(scope, name) {
  if (is.null(scope[[name]])) scope[[toupper(name)]] else scope[[name]]
}

# A default that is not a constant stays with R, which evaluates it in each call.
describe_parameter <- function(parameters, name) {
  if (identical(deparse(parameters[[name]]), "")) return(list(optional = FALSE))
  default <- parameters[[name]]
  if (!all(all.names(default) %in% setdiff(arithmetic, names(parameters)))) return(list(optional = TRUE))
  value <- eval(default, baseenv())
  is_plain <- is.null(value) || (is.character(value) && !is.na(value)) || is.finite(value)
  if (!is_plain) return(list(optional = TRUE))
  c(list(default = value), if (is.integer(value)) list(type = "integer"))
}

# How many numbers a trial gives for a metric.
width_of <- function(metric) {
  if (identical(if (is.list(metric)) metric$kind else metric, "ratio")) 2L else 1L
}

read_definition <- function(scope) {
  is_batch <- is.function(scope$batch)
  name <- if (is_batch) "batch" else "trial"
  if (!is.function(scope[[name]])) study_error("a study needs a function trial(...) or batch(trials, ...).")
  metrics <- defined(scope, "metrics")
  if (!is.vector(metrics) || is.null(names(metrics))) {
    study_error('a study needs metrics, such as metrics <- list(heads = "rate").')
  }
  metrics <- as.list(metrics)
  parameters <- as.list(formals(scope[[name]]))
  if (is_batch && !identical(names(parameters)[1], "trials")) {
    study_error("batch must begin with the number of trials: batch(trials, ...).")
  }
  names <- setdiff(as.character(names(parameters)), c("...", if (is_batch) "trials"))
  params <- lapply(names, describe_parameter, parameters = parameters)
  names(params) <- names
  given <- Filter(Negate(is.null), lapply(settings, defined, scope = scope))
  list(
    name = name,
    fun = scope[[name]],
    parameters = names,
    widths = vapply(metrics, width_of, 0L),
    description = c(given, list(params = params, metrics = metrics, batch = is_batch))
  )
}

are_like_vectors <- function(items) {
  shapes <- unique(lapply(items, function(item) list(class(item), length(item))))
  length(shapes) == 1 && is.vector(items[[1]]) && !is.list(items[[1]])
}

# Numbers are doubles, as in R's own code, since integers overflow. A list of one type becomes a vector, and
# a list of equal vectors a matrix with a row for each.
as_argument <- function(value) {
  if (is.numeric(value)) return(as.double(value))
  if (!is.list(value)) return(value)
  items <- lapply(value, as_argument)
  if (!is.null(names(items)) || !are_like_vectors(items)) return(items)
  if (is.list(value[[1]])) do.call(rbind, items) else unlist(items)
}
