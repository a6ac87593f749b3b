# Runs an R file as a csweep study. docs/other-languages.md describes the protocol.

# The adapter sees only base R, so nothing that a study defines or removes can reach it.
local(envir = new.env(parent = baseenv()), {
  # R cannot open a descriptor by its number.
  replies <- pipe("cat >&3", "w")
  if (!requireNamespace("jsonlite", quietly = TRUE)) {
    advice <- "Install it with install.packages('jsonlite'), or set CSWEEP_RSCRIPT to another Rscript."
    writeLines(sprintf('{"error": "a study in R needs the package jsonlite. %s"}', advice), replies)
    close(replies)
    quit(status = 1)
  }
  if (!l10n_info()[["UTF-8"]]) suppressWarnings(Sys.setlocale("LC_CTYPE", "C.UTF-8"))
  # Warnings would otherwise wait for the end of the process, which is killed.
  options(warn = 1)

  folder <- commandArgs(trailingOnly = TRUE)[[1]]
  for (part in c("sources", "definition", "dependencies", "values", "streams", "trials", "session")) {
    sys.source(file.path(folder, paste0(part, ".R")), envir = environment())
  }
  serve(file("stdin", "r"), replies)
})
