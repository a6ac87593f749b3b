# Answers the two requests of the protocol.

# `texts` are the study's files as they were hashed. Without them, they are read and reported.
load_study <- function(path, texts) {
  sources <- new_sources(path, texts)
  attach(list(source = source_from(sources)), name = "csweep", warn.conflicts = FALSE)
  # What a script draws as it loads, such as a fixed design, must be the same in every worker.
  set.seed(1)
  run_file(sources, path, globalenv())
  study <- read_definition(globalenv())
  study$sources <- sources
  if (is.null(texts)) study$description <- c(study$description, dependencies(sources, study))
  study
}

load_failure <- function(failure) {
  advice <- ". Install it, or set CSWEEP_RSCRIPT to another Rscript."
  is_missing <- inherits(failure$error, "packageNotFoundError")
  list(error = paste0(failure$message, sprintf(" (%s)", failure$place), if (is_missing) advice))
}

serve <- function(requests, replies) {
  study <- NULL
  while (length(line <- readLines(requests, 1, encoding = "UTF-8")) > 0) {
    request <- jsonlite::parse_json(line)
    if (request$type == "run") {
      request[c("seeds", "trials")] <- lapply(request[c("seeds", "trials")], unlist)
      refuse <- function(error) to_json(list(error = conditionMessage(error)))
      reply <- tryCatch(run_request(study, request), study_error = refuse)
    } else {
      failure <- attempt(study <- load_study(request$path, request$texts))
      about <- if (is.null(failure)) study$description else load_failure(failure)
      reply <- to_json(about)
    }
    # What C code has printed is still in its buffer.
    flush(stdout())
    writeLines(reply, replies, useBytes = TRUE)
    flush(replies)
  }
}

to_json <- function(value) {
  enc2utf8(jsonlite::toJSON(value, auto_unbox = TRUE, digits = I(17), null = "null"))
}
