"""The random generators that a study draws from."""

import random
from typing import Any

import numpy as np
from numpy.random.bit_generator import ISpawnableSeedSequence
from numpy.random.mtrand import set_bit_generator


class StreamSeeds(ISpawnableSeedSequence):
    """Lets `rng.spawn` depend on the current stream. NumPy's own sequence would count calls instead."""

    bits: np.random.PCG64

    def generate_state(self, n_words: int, dtype: Any = np.uint32) -> Any:
        return np.random.SeedSequence(0).generate_state(n_words, dtype)

    def spawn(self, n_children: int) -> list[Any]:
        return np.random.SeedSequence(self.bits.random_raw(2).tolist()).spawn(n_children)


class Streams:
    """One generator that is moved to each stream's start, which costs a tenth of making a new one."""

    def __init__(self) -> None:
        seeds: Any = StreamSeeds()
        self.bits = seeds.bits = np.random.PCG64(seeds)
        self.rng = np.random.Generator(self.bits)
        self.state = self.bits.state
        self.seed = ""
        self.last_end: tuple[str, object, object] = ("", None, None)
        #: The state of Python's `random` until a trial draws from it. Seeding it is slow, and few studies do.
        self.unused_random: object = random.getstate()

    def finds_random_used(self) -> bool:
        """Whether a trial has just drawn from an unseeded `random`. From now on each stream seeds it."""
        if self.unused_random in (None, random.getstate()):
            return False
        self.unused_random = None
        return True

    def is_reseeded(self) -> bool:
        """Whether this stream ended where another did, which only a seed of the study's own can cause."""
        seed, numpy_state, python_state = self.last_end
        self.last_end = (self.seed, self.bits.state, random.getstate())
        repeats_python = self.unused_random is None and python_state == self.last_end[2]
        return seed != self.seed and (numpy_state == self.last_end[1] or repeats_python)

    def start(self, seed: str) -> None:
        self.seed = seed
        self.state["state"]["state"] = int(seed, 16)
        self.bits.state = self.state
        # SciPy and scikit-learn draw from `numpy.random` by default. This also drops its spare normal.
        set_bit_generator(self.bits)
        if self.unused_random is None:
            random.seed(int(seed, 16))
