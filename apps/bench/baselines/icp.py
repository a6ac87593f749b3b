"""Invariant causal prediction in NumPy: moments, all subsets of one size at once, and many trials at once.

    icp.py fit DATA.csv TEST             columns x1..xm, y, env; prints seconds (reading excluded) and sets accepted
    icp.py study TEST M ENVS N TRIALS    icp-scm with its other defaults; prints seconds and the exact-recovery rate
"""
import json
import sys
import time
from itertools import combinations, islice

import numpy as np
from scipy import special, stats

ALPHA = 0.05


def subsets(m, block):
    """Arrays of at most `block` sets of one size. Column 0 is the intercept, and is in every set."""
    for k in range(m + 1):
        sets = combinations(range(1, m + 1), k)
        while chunk := list(islice(sets, block)):
            yield np.array([(0, *s) for s in chunk])


def contrasts(gram, sets):
    """For Gram matrices of [1, x, y] by trial, the vectors c with residual = [1, x, y]·c, by trial and set."""
    beta = np.linalg.solve(gram[:, sets[:, :, None], sets[:, None, :]], gram[:, sets, -1:])[..., 0]
    c = np.zeros((len(gram), len(sets), gram.shape[-1]))
    c[:, np.arange(len(sets))[:, None], sets] = -beta
    c[..., -1] = 1
    return c


def quadratic(c, gram):
    return np.einsum("...i,...i->...", c @ gram, c)


def p_values(test, grams, rows, n, sets, decide=False):
    """By trial and set, for environments of n rows each. With `decide`, only whether p > ALPHA."""
    envs, pooled = grams.shape[1], grams.sum(1)
    total, out, c = n * envs, n * (envs - 1), contrasts(pooled, sets)
    rss = quadratic(c, pooled)
    if test == "chow":
        df = out - sets.shape[1]
        rest = [quadratic(contrasts(g, sets), g) for g in (pooled - grams[:, e] for e in range(envs))]
        f = (rss / np.min(rest, 0) - 1) * df / n
        return f < stats.f.isf(ALPHA / envs, n, df) if decide else envs * special.fdtrc(n, df, f)
    factor = 2 * (1 if envs == 2 else envs)
    sums = grams[:, :, 0] @ c.swapaxes(1, 2)
    if test == "robust":
        size = np.abs(c @ rows).reshape(*c.shape[:2], envs, n).sum(-1)
        mean = size.mean(-1, keepdims=True)
        share = np.maximum((sums**2).max(1) / rss, ((size - mean) ** 2).max(-1) / (rss - mean[..., 0] ** 2 * envs / n))
        share *= total / (n * out)
        t = np.sqrt((total - 2) * share / (1 - share))
        return t < stats.t.isf(ALPHA / factor / 2, total - 2) if decide else 2 * factor * special.stdtr(total - 2, -t)
    squares = quadratic(c[:, None], grams)
    inside, outside = (squares - sums**2 / n) / (n - 1), (rss[:, None] - squares - sums**2 / out) / (out - 1)
    u, v, ratio = inside / n, outside / out, inside / outside
    t, df = np.abs(sums) * total / (n * out) / np.sqrt(u + v), (u + v) ** 2 / (u**2 / (n - 1) + v**2 / (out - 1))
    if decide:
        tail = ALPHA / factor / 2
        grid = np.geomspace(min(n, out) - 1, total, 32)
        lo, hi = stats.f.ppf([tail, 1 - tail], n - 1, out - 1)
        return ((ratio > lo) & (ratio < hi) & (t < np.interp(df, grid, stats.t.isf(tail, grid)))).all(1)
    spread = np.minimum(special.fdtr(n - 1, out - 1, ratio.min(1)), special.fdtrc(n - 1, out - 1, ratio.max(1)))
    return 2 * factor * np.minimum(spread, special.stdtr(df, -t).min(1))


def gram_matrices(rows, envs):
    blocks = rows.reshape(*rows.shape[:2], envs, -1).swapaxes(1, 2)
    return blocks @ blocks.swapaxes(2, 3)


def fit(data, test):
    envs, m = len(np.unique(data[:, -1])), data.shape[1] - 2
    values = data[np.argsort(data[:, -1], kind="stable"), :-1]
    rows = np.vstack([np.ones(len(data)), (values - values.mean(0)).T])[None]
    grams, accepted = gram_matrices(rows, envs), []
    best, lo, hi = np.zeros(m + 1), np.full(m + 1, np.inf), np.full(m + 1, -np.inf)
    for sets in subsets(m, 32 if test == "robust" else 4096):
        p = p_values(test, grams, rows, len(data) // envs, sets)[0]
        lacking = np.ones((len(sets), m + 1), bool)
        np.put_along_axis(lacking, sets, False, 1)
        best = np.maximum(best, (lacking * p[:, None]).max(0))
        kept, pooled, k = sets[p > ALPHA], grams[0].sum(0), sets.shape[1] - 1
        inverse, right = np.linalg.inv(pooled[kept[:, :, None], kept[:, None, :]]), pooled[kept, -1]
        beta, df = (inverse @ right[..., None])[..., 0], len(data) - k - 1
        variance = (pooled[-1, -1] - (beta * right).sum(1, keepdims=True)) / df
        reach = -special.stdtrit(df, ALPHA / (2 * max(k, 1))) * np.sqrt(variance * inverse.diagonal(0, 1, 2))
        np.minimum.at(lo, kept, beta - reach)
        np.maximum.at(hi, kept, beta + reach)
        accepted += kept[:, 1:].tolist()
    return len(accepted)


def estimates(test, grams, rows, n):
    """The intersection of the accepted sets as a bit mask, by trial; -1 if none is accepted."""
    common = np.full(len(grams), -1)
    for sets in subsets(grams.shape[-1] - 2, 256):
        masks = (1 << sets).sum(1) >> 1
        accepted = p_values(test, grams, rows, n, sets, decide=True)
        common &= np.bitwise_and.reduce(np.where(accepted, masks, -1), axis=1)
    return common


def study(test, m, envs, n, trials):
    rng, d, exact = np.random.default_rng(1), m + 1, 0
    batch = max(1, 2**17 // (envs * n * d) if test == "robust" else 2**15 >> m)
    for _ in range(trials // batch):
        place = rng.integers(d, size=(batch, 1))
        order = np.hstack([np.arange(m) + (np.arange(m) >= place), place])
        spread = rng.uniform(-1, 1, (batch, d, d))
        weights = (spread + np.sign(spread) / 2) * (rng.random((batch, d, d)) < 0.4) * (order[:, :, None] > order[:, None])
        shifts = rng.choice([-2.0, 0, 0, 2], (batch, d, envs))
        shifts[:, :, 0] = shifts[:, -1] = 0
        if test == "robust":
            one, noise = np.ones(n), rng.standard_normal((batch, d, envs, n))
        else:
            one, noise = np.r_[np.zeros(d), n**0.5], np.tril(rng.standard_normal((batch, envs, d, d + 1)))
            noise[..., range(d), range(d)] = np.sqrt(rng.chisquare(n - 1 - np.arange(d), (batch, envs, d)))
            noise[..., -1] = rng.standard_normal((batch, envs, d))
            noise = noise.swapaxes(1, 2)
        rows = np.empty((batch, d + 1, envs * len(one)))
        rows[:, 0] = np.tile(one, envs)
        rows[:, 1:] = np.linalg.inv(np.eye(d) - weights) @ (noise + shifts[..., None] * one).reshape(batch, d, -1)
        parents = (weights[:, -1, :-1] != 0) @ (1 << np.arange(m))
        exact += (estimates(test, gram_matrices(rows, envs), rows, n) == parents).sum()
    return exact / (trials // batch * batch)


if __name__ == "__main__":
    mode, *args = sys.argv[1:]
    args = (np.loadtxt(args[0], delimiter=",", skiprows=1), args[1]) if mode == "fit" else (args[0], *map(int, args[1:]))
    start = time.process_time()
    result = (fit if mode == "fit" else study)(*args)
    print(json.dumps({"seconds": time.process_time() - start, "result": result}))
