# Runs the streams of a request.

# The head of `.Random.seed` for R's default generators, with no numbers left over.
default_generators <- c(10403L, 624L)

# A function that starts stream i. `set.seed` takes only 32 bits, and two of its streams can be shifted
# copies, so three more words of the seed are mixed into the whole state.
stream_starter <- function(seeds) {
  digits <- match(utf8ToInt(paste(seeds, collapse = "")), utf8ToInt("0123456789abcdef")) - 1L
  # Seven digits of each eight, which fit an integer.
  words <- matrix(as.integer(colSums(matrix(digits, 8) * c(16^(6:0), 0))), 4)
  scope <- globalenv()
  function(i) {
    scope$.Random.seed <- default_generators[[1L]]
    set.seed(words[[1L, i]])
    state <- bitwXor(scope$.Random.seed, words[2:4, i])
    state[1:2] <- default_generators
    scope$.Random.seed <- state
  }
}

last_end <- new.env()

# Whether this stream ended where another did, which only a seed of the study's own can cause.
is_reseeded <- function(seed) {
  state <- globalenv()$.Random.seed
  on.exit(list2env(list(seed = seed, state = state), last_end))
  !identical(seed, last_end$seed) && !is.null(state) && identical(state, last_end$state)
}

# Calls `run` `counts[i]` times in stream i, until the time is up. Returns each call's value and
# failure, of which one is NULL. A handler for each call would cost as much as a quick trial.
run_streams <- function(run, seeds, counts, seconds) {
  start <- stream_starter(seeds)
  deadline <- proc.time()[[3]] + seconds
  results <- vector("list", sum(counts))
  failures <- results
  ends <- cumsum(counts)
  done <- 0L
  # Reading the clock takes two system calls, which paired trials would feel.
  timed <- seq_along(ends) %% ceiling(length(ends) / 100) == 0
  stream <- 1L
  start(stream)
  run_rest <- function() {
    repeat {
      while (done < ends[[stream]]) {
        done <<- done + 1L
        results[done] <<- list(run())
      }
      if (stream == length(ends) || (timed[[stream]] && proc.time()[[3]] > deadline)) break
      stream <<- stream + 1L
      start(stream)
    }
  }
  while (!is.null(failure <- attempt(run_rest()))) failures[[done]] <- failure
  if (is_reseeded(seeds[[stream]])) {
    study_error("the study calls set.seed in its trials, so they repeat. Remove that.")
  }
  list(results = results[seq_len(done)], failures = failures[seq_len(done)])
}

# A function that calls the study's with these parameters, after any arguments of its own.
bound_function <- function(study, params, own = NULL) {
  arguments <- lapply(params[intersect(names(params), study$parameters)], as_argument)
  call <- as.call(c(as.name(study$name), lapply(names(own), as.name), arguments))
  as.function(c(own, call), envir = globalenv())
}

run_trials <- function(study, request, seeds, trials) {
  metrics <- names(study$widths)
  trial <- bound_function(study, request$params)
  ran <- run_streams(trial, seeds, trials, request$seconds)
  values <- matrix(list(), length(metrics), length(ran$results))
  returned <- which(lengths(ran$failures) == 0)
  alike <- pick_alike(ran$results[returned], metrics)
  if (is.null(alike)) {
    for (i in returned) {
      ran$failures[i] <- list(attempt(values[, i] <- pick(ran$results[[i]], metrics, "trial")))
    }
  } else {
    values[, returned] <- alike
  }
  columns <- lapply(seq_along(metrics), function(i) trial_column(metrics[i], study$widths[[i]], values[i, ]))
  list(columns = columns, failures = ran$failures)
}

run_batches <- function(study, request, seeds, trials) {
  metrics <- names(study$widths)
  batch <- bound_function(study, request$params, list(trials = 0))
  columns_of <- function(values, count) Map(batch_column, metrics, study$widths, values, count)
  stream <- 0L
  run <- function() {
    stream <<- stream + 1L
    columns_of(pick(batch(as.double(trials[[stream]])), metrics, "batch"), trials[[stream]])
  }
  ran <- run_streams(run, seeds, rep(1L, length(seeds)), request$seconds)
  for (i in which(lengths(ran$results) == 0)) ran$results[[i]] <- columns_of(list(NULL), trials[[i]])
  joined <- function(i, part) unlist(lapply(ran$results, function(columns) columns[[i]][[part]]))
  list(
    columns = lapply(seq_along(metrics), function(i) lapply(c(numbers = 1, faults = 2), joined, i = i)),
    failures = rep(ran$failures, trials[seq_along(ran$failures)])
  )
}

# The reply, as JSON.
run_request <- function(study, request) {
  run <- if (study$name == "batch") run_batches else run_trials
  ran <- run(study, request, unlist(request$seeds), unlist(request$trials))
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
