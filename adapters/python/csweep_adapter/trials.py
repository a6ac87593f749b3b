"""Runs the streams of a request."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np

from .definition import Definition
from .streams import Streams
from .values import Doubles, Faults, batch_column, pick, trial_column

#: The message and the traceback of each trial that failed, by its index in the request.
Errors = dict[int, dict[str, str]]


def note(errors: Errors, faults: Faults, first: int) -> None:
    for i, message in faults.items():
        errors.setdefault(first + i, {"message": message})


class Runner:
    def __init__(self, definition: Definition, explain: Callable[[BaseException], dict[str, str]]) -> None:
        self.definition = definition
        self.explain = explain
        self.streams = Streams()
        self.metrics = list(definition.metrics)
        self.widths = [definition.width(metric) for metric in self.metrics]

    def run(self, request: dict[str, Any]) -> dict[str, Any]:
        arguments = self.definition.arguments(request["params"])
        call = partial(self.definition.function, self.streams.rng, **arguments)
        counts = self.started(request["seeds"], request["trials"], request["seconds"])
        errors: Errors = {}
        if self.definition.is_batch:
            columns = self.run_batches(call, counts, errors)
        else:
            columns = self.run_trials(call, counts, errors)
        if self.streams.finds_random_used():
            return self.run(request)
        if self.streams.is_reseeded():
            return {"error": "the study calls random.seed in its trials, so they repeat. Remove that."}
        texts = [b64encode(column.astype("<f8", copy=False).tobytes()).decode() for column in columns]
        return {
            "values": dict(zip(self.metrics, texts)),
            "errors": [{"trial": trial, **error} for trial, error in errors.items()],
        }

    def started(self, seeds: list[str], trials: list[int], seconds: float) -> Iterator[int]:
        """Starts each stream in turn and gives its number of trials, until the time is up."""
        deadline = perf_counter() + seconds
        for seed, count in zip(seeds, trials):
            self.streams.start(seed)
            yield count
            if perf_counter() > deadline:
                return

    def run_trials(self, call: Callable[[], Any], counts: Iterable[int], errors: Errors) -> list[Doubles]:
        rows: list[list[Any]] = []
        for count in counts:
            for _ in range(count):
                try:
                    rows.append(pick(call(), self.metrics, "trial"))
                except Exception as error:
                    errors[len(rows)] = self.explain(error)
                    rows.append([None] * len(self.metrics))
        columns = []
        for metric, width, values in zip(self.metrics, self.widths, zip(*rows)):
            column, faults = trial_column(metric, width, values)
            columns.append(column)
            note(errors, faults, 0)
        return columns

    def run_batches(self, call: Callable[[int], Any], counts: Iterable[int], errors: Errors) -> list[Doubles]:
        batches: list[list[Doubles]] = []
        first = 0
        for count in counts:
            try:
                returned = zip(self.metrics, self.widths, pick(call(count), self.metrics, "batch"))
                results = [batch_column(metric, width, values, count) for metric, width, values in returned]
            except Exception as error:
                errors.update(dict.fromkeys(range(first, first + count), self.explain(error)))
                results = [(np.full((count, width), np.nan), {}) for width in self.widths]
            batches.append([column for column, _ in results])
            for _, faults in results:
                note(errors, faults, first)
            first += count
        return [np.concatenate(parts) for parts in zip(*batches)]
