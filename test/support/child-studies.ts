import { hasPython, hasR, lacks } from './interpreters';

/** The same studies in each language. In `faulty`, the trials whose first draw is `at` do what `mode` says. */
export const LANGUAGES = [
  {
    language: 'Python',
    ext: 'py',
    skip: lacks(hasPython),
    variable: 'CSWEEP_PYTHON',
    kinds: `import numpy as np
METRICS = {"u": "mean", "hit": "rate", "rare": "median", "share": "ratio", "top": {"kind": "quantile", "p": 0.9}}
def trial(rng, draws: int, p=0.25):
    assert type(draws) is int
    u = rng.random()
    rng.random(draws)
    z = np.random.normal() + rng.spawn(1)[0].normal() if hasattr(rng, "spawn") else np.random.normal() * 2**0.5
    return {"u": u, "hit": np.bool_(u < p), "rare": np.float32(u) if u < p else None, "share": (u, np.int64(2)), "top": z}`,
    batch: `import numpy as np
METRICS = {"u": "mean", "hit": "rate", "rare": "median", "share": "ratio"}
def batch(rng, trials, p=0.25):
    u = rng.random(trials)
    return {"u": u, "hit": u < p, "rare": np.ma.masked_where(u >= p, u), "share": [u, 2]}`,
    faulty: `import ctypes, os, time
METRICS = {"u": "mean"}
def trial(rng, mode, at=-1):
    u = rng.random()
    if mode == "flaky" and u < 0.1 or mode == "throw" and u == at:
        raise ValueError("no fit")
    if mode == "print":
        print("threads", os.environ["OPENBLAS_NUM_THREADS"])
        ctypes.CDLL(None).printf(b"from C")
    if mode == "die" and u == at:
        os._exit(7)
    if mode == "hang" and (u == at or at < 0):
        open("pid", "w").write(str(os.getpid()))
        time.sleep(600)
    if mode == "reseed":
        __import__("numpy").random.seed(1)
    return {"u": {"nan": float("nan"), "text": "3"}.get(mode, u)}`,
    allowErrors: '\nALLOW_ERRORS = 0.5',
    version: '\nVERSION = 1',
    modular: `METRICS = {"y": "mean"}
def trial(rng, edit=False):
    import os
    if edit and open("helper.py").read().count("9") == 0:
        open("helper.py", "w").write("def value(): return 9")
        os._exit(1)
    import helper
    return {"y": helper.value()}`,
    reading: `METRICS = {"y": "mean"}
def trial(rng, data): return {"y": float(open(data).read())}`,
    helper: (value) => `def value(): return ${value}`,
    reformatted: 'def value( ):\n  """One."""\n  return (1)  # the same',
    missingPackage: 'import no_such_package',
  },
  {
    language: 'R',
    ext: 'R',
    skip: lacks(hasR),
    variable: 'CSWEEP_RSCRIPT',
    kinds: `rm(list = ls())
metrics <- list(u = "mean", hit = "rate", rare = "median", share = "ratio", top = list(kind = "quantile", p = 0.9))
trial <- function(draws = 1L, p = 1 / 4) {
  u <- runif(1)
  runif(draws)
  list(u = u, hit = u < p, rare = if (u < p) u else NA, share = c(u, 2L), top = rnorm(1, sd = sqrt(2)))
}`,
    batch: `metrics <- c(u = "mean", hit = "rate", rare = "median", share = "ratio")
batch <- function(trials, p = 0.25) {
  u <- runif(trials)
  list(u = u, hit = u < p, rare = ifelse(u < p, u, NA), share = list(u, 2))
}`,
    faulty: `metrics <- list(u = "mean")

trial <- function(mode, at = -1) {
  u <- runif(1)
  if (mode == "flaky" && u < 0.1 || mode == "throw" && u == at) {
    stop("no fit")
  }
  if (mode == "print") {
    cat("threads", Sys.getenv("OPENBLAS_NUM_THREADS"), "\\n")
    system("printf 'from C'")
  }
  if (mode == "die" && u == at) quit(status = 7)
  if (mode == "hang" && (u == at || at < 0)) {
    cat(Sys.getpid(), file = "pid")
    Sys.sleep(600)
  }
  if (mode == "reseed") set.seed(1)
  list(u = switch(mode, nan = NaN, text = "3", u))
}`,
    allowErrors: '\nallow_errors <- 0.5',
    version: '\nversion <- 1',
    modular: `metrics <- list(y = "mean")
trial <- function(edit = FALSE) {
  if (edit && !any(grepl("9", readLines("helper.R", warn = FALSE)))) {
    writeLines("value <- function() 9", "helper.R")
    quit(status = 1)
  }
  source("helper.R")
  c(y = value())
}`,
    reading: `metrics <- list(y = "mean")
trial <- function(data) list(y = scan(data, quiet = TRUE))`,
    helper: (value) => `value <- function() ${value}`,
    reformatted: '# One.\nvalue<-function( )\n  1.0 # the same',
    missingPackage: 'library(no.such.package)',
  },
];
