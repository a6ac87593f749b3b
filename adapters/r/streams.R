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

# A function that says whether to reply after stream i.
last_stream_check <- function(streams, seconds) {
  deadline <- proc.time()[[3]] + seconds
  # Reading the clock takes two system calls, which paired trials would feel.
  timed <- seq_len(streams) %% ceiling(streams / 100) == 0
  function(i) i == streams || (timed[[i]] && proc.time()[[3]] > deadline)
}

last_end <- new.env()

# Only a seed of the study's own can make this stream end where another did.
refuse_reseeding <- function(seed) {
  state <- globalenv()$.Random.seed
  on.exit(list2env(list(seed = seed, state = state), last_end))
  if (!identical(seed, last_end$seed) && !is.null(state) && identical(state, last_end$state)) {
    study_error("the study calls set.seed in its trials, so they repeat. Remove that.")
  }
}

# A block has a column for each metric, and each trial's failure or NULL.
join_blocks <- function(blocks) {
  joined <- function(i, part) unlist(lapply(blocks, function(block) block$columns[[i]][[part]]))
  column <- function(i) lapply(c(numbers = 1, faults = 2), joined, i = i)
  list(
    columns = lapply(seq_along(blocks[[1]]$columns), column),
    failures = do.call(c, lapply(blocks, `[[`, "failures"))
  )
}

# Calls `run` `counts[i]` times in stream i, until the time is up, and returns one block. After every
# `size` calls, `block_of` gets each call's value and failure, of which one is NULL.
run_streams <- function(run, request, counts, size, block_of) {
  start <- stream_starter(request$seeds)
  is_last <- last_stream_check(length(counts), request$seconds)
  stream <- 1L
  left <- counts[[stream]]
  start(stream)
  run_rest <- function() {
    while (done < size) {
      if (left == 0) {
        if (is_last(stream)) break
        stream <<- stream + 1L
        left <<- counts[[stream]]
        start(stream)
      }
      left <<- left - 1L
      done <<- done + 1L
      results[done] <<- list(run())
    }
  }
  blocks <- list()
  done <- size
  while (done == size) {
    results <- failures <- vector("list", size)
    done <- 0L
    # A handler for each call would cost as much as a quick trial.
    while (!is.null(failure <- attempt(run_rest()))) failures[[done]] <- failure
    if (done > 0) blocks[[length(blocks) + 1]] <- block_of(results[seq_len(done)], failures[seq_len(done)])
  }
  refuse_reseeding(request$seeds[[stream]])
  join_blocks(blocks)
}
