# Answers a request for trials, with the study's `trial` or `batch`.

# Values that outlive a garbage collection scatter R's free memory, which slows the study's own code.
trials_in_block <- 200L

# A function that calls the study's with these parameters, after any arguments of its own.
bound_function <- function(study, params, own = NULL) {
  arguments <- lapply(params[intersect(names(params), study$parameters)], as_argument)
  call <- as.call(c(as.name(study$name), lapply(names(own), as.name), arguments))
  as.function(c(own, call), envir = globalenv())
}

trial_block <- function(widths, outcomes, failures) {
  metrics <- names(widths)
  values <- matrix(list(), length(metrics), length(outcomes))
  returned <- which(lengths(failures) == 0)
  alike <- pick_alike(outcomes[returned], metrics)
  if (is.null(alike)) {
    for (i in returned) failures[i] <- list(attempt(values[, i] <- pick(outcomes[[i]], metrics, "trial")))
  } else {
    values[, returned] <- alike
  }
  columns <- lapply(seq_along(metrics), function(i) trial_column(metrics[i], widths[[i]], values[i, ]))
  list(columns = columns, failures = failures)
}

run_trials <- function(study, request) {
  block_of <- function(outcomes, failures) trial_block(study$widths, outcomes, failures)
  run_streams(bound_function(study, request$params), request, request$trials, trials_in_block, block_of)
}

run_batches <- function(study, request) {
  metrics <- names(study$widths)
  batch <- bound_function(study, request$params, list(trials = 0))
  stream <- 0L
  columns_of <- function(values) Map(batch_column, metrics, study$widths, values, request$trials[[stream]])
  run <- function() {
    stream <<- stream + 1L
    columns_of(pick(batch(as.double(request$trials[[stream]])), metrics, "batch"))
  }
  block_of <- function(results, failures) {
    columns <- if (is.null(failures[[1]])) results[[1]] else columns_of(list(NULL))
    list(columns = columns, failures = rep(failures, request$trials[[stream]]))
  }
  run_streams(run, request, rep(1L, length(request$seeds)), 1L, block_of)
}

# The reply, as JSON.
run_request <- function(study, request) {
  run <- if (study$name == "batch") run_batches else run_trials
  ran <- run(study, request)
  failures <- ran$failures
  for (column in ran$columns) {
    faulty <- which(!is.na(column$faults) & lengths(failures) == 0)
    failures[faulty] <- lapply(column$faults[faulty], function(message) list(message = message))
  }
  failed <- which(lengths(failures) > 0)
  part <- function(name) vapply(failures[failed], function(failure) c(failure[[name]], "")[[1]], "")
  parts <- c(message = "message", place = "place", trace = "trace")
  errors <- "[]"
  if (length(failed) > 0) {
    errors <- to_json(data.frame(trial = failed - 1L, lapply(parts, part)))
  }
  encoded <- function(column) jsonlite::base64_enc(writeBin(column$numbers, raw(), endian = "little"))
  texts <- gsub("\n", "", vapply(ran$columns, encoded, ""), fixed = TRUE)
  sprintf('{"values":{%s},"errors":%s}', toString(sprintf('"%s":"%s"', names(study$widths), texts)), errors)
}
