"""Invariant causal prediction in NumPy: moments, all subsets of one size at once, and many trials at once.

    icp.py fit DATA.csv TEST REPEATS           columns x1..xm, y, env; prints the median seconds without reading
    icp.py study TEST NOISE M ENVS N TRIALS    icp-scm with its other defaults; prints seconds and exact recovery

Environments are of equal size. `robust` and `logistic` are the plain t tests, without csweep's guard on their level.
"""
import json
import sys
import time
from functools import partial
from itertools import combinations, islice

import numpy as np
from scipy import special

ALPHA = 0.05
ON_MOMENTS = ("normal", "chow")
BLOCK = 2**16  # Residuals held at once, which then stay in the cache.
NOISES = {
    "gaussian": lambda rng, shape: rng.standard_normal(shape),
    "t5": lambda rng, shape: rng.standard_t(5, shape) * 0.6**0.5,
    "exponential": lambda rng, shape: rng.standard_exponential(shape) - 1,
}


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


def largest_gaps(residuals, envs):
    """The largest |envs × (an environment's count) − (all counts)| below any value. Overwrites the residuals.

    Each residual carries its environment in its last bits, since sorting is several times as fast as argsort.
    """
    total, bits, low = residuals.shape[-1], residuals.view(np.int64), (1 << (envs - 1).bit_length()) - 1
    bits &= ~low
    bits |= np.arange(total) // (total // envs)
    residuals.sort()
    labels, ranks = bits.astype(np.uint8) & low, np.arange(1, total + 1, dtype=np.int32)
    leads = (envs * (labels == e).cumsum(-1, dtype=np.int32) - ranks for e in range(1 if envs == 2 else envs))
    return np.max([np.abs(lead).max(-1) for lead in leads], 0)


def p_values(test, grams, rows, n, sets, decide=False):
    """By trial and set, for environments of n rows each. With `decide`, only whether p > ALPHA."""
    envs, pooled = grams.shape[1], grams.sum(1)
    total, out, c = n * envs, n * (envs - 1), contrasts(pooled, sets)
    rss = quadratic(c, pooled)
    if test == "chow":
        df = out - sets.shape[1]
        rest = [quadratic(contrasts(g, sets), g) for g in (pooled - grams[:, e] for e in range(envs))]
        f = (rss / np.min(rest, 0) - 1) * df / n
        return f < special.fdtri(n, df, 1 - ALPHA / envs) if decide else envs * special.fdtrc(n, df, f)
    factor = 2 * (1 if envs == 2 else envs)
    if test == "ks":
        x = largest_gaps(c @ rows, envs) * np.sqrt(n / (out * total))
        return x < special.kolmogi(2 * ALPHA / factor) if decide else factor / 2 * special.kolmogorov(x)
    sums = grams[:, :, 0] @ c.swapaxes(1, 2)
    if test == "robust":
        size = np.abs(c @ rows).reshape(*c.shape[:2], envs, n).sum(-1)
        mean = size.mean(-1, keepdims=True)
        share = np.maximum((sums**2).max(1) / rss, ((size - mean) ** 2).max(-1) / (rss - mean[..., 0] ** 2 * envs / n))
        share *= total / (n * out)
        t = np.sqrt((total - 2) * share / (1 - share))
        return t < -special.stdtrit(total - 2, ALPHA / factor / 2) if decide else 2 * factor * special.stdtr(total - 2, -t)
    squares = quadratic(c[:, None], grams)
    inside, outside = (squares - sums**2 / n) / (n - 1), (rss[:, None] - squares - sums**2 / out) / (out - 1)
    u, v, ratio = inside / n, outside / out, inside / outside
    t, df = np.abs(sums) * total / (n * out) / np.sqrt(u + v), (u + v) ** 2 / (u**2 / (n - 1) + v**2 / (out - 1))
    if decide:
        tail = ALPHA / factor / 2
        grid = np.geomspace(min(n, out) - 1, total, 32)
        lo, hi = special.fdtri(n - 1, out - 1, [tail, 1 - tail])
        return ((ratio > lo) & (ratio < hi) & (t < np.interp(df, grid, -special.stdtrit(grid, tail)))).all(1)
    spread = np.minimum(special.fdtr(n - 1, out - 1, ratio.min(1)), special.fdtrc(n - 1, out - 1, ratio.max(1)))
    return 2 * factor * np.minimum(spread, special.stdtr(df, -t).min(1))


def gram_matrices(rows, envs):
    blocks = rows.reshape(*rows.shape[:2], envs, -1).swapaxes(1, 2)
    return blocks @ blocks.swapaxes(2, 3)


def least_squares(test, grams, rows, n, sets):
    """The sets' p-values, and the coefficients and their variances for those that are accepted."""
    p, pooled = p_values(test, grams, rows, n, sets)[0], grams[0].sum(0)
    kept = sets[p > ALPHA]
    inverse, right = np.linalg.inv(pooled[kept[:, :, None], kept[:, None, :]]), pooled[kept, -1]
    beta = (inverse @ right[..., None])[..., 0]
    variance = (pooled[-1, -1] - (beta * right).sum(1, keepdims=True)) / (rows.shape[-1] - sets.shape[1])
    return p, beta, variance * inverse.diagonal(0, 1, 2)


def logistic_fitter(x, y, envs):
    """As least_squares, by Newton's method from each set's parent. A block's Hessians are one matrix product."""
    first, second = np.triu_indices(len(x))
    products, pair, fitted, n = (x[first] * x[second]).T, np.zeros((len(x), len(x)), int), {}, len(y) // envs
    pair[first, second] = pair[second, first] = np.arange(len(first))

    def fitter(sets):
        beta = np.array([fitted.get(tuple(s[:-1]), np.zeros(len(x))) for s in sets.tolist()])
        chances, inverse = np.empty((len(sets), len(y))), np.empty((*sets.shape, sets.shape[1]))
        active = np.arange(len(sets))
        while len(active):
            own, at = sets[active], np.arange(len(active))[:, None]
            p = 1 / (1 + np.exp(-beta[active] @ x))
            hessians = ((p - p * p) @ products)[at[..., None], pair[own[:, :, None], own[:, None]]]
            gradient, inverse[active] = (x @ y - p @ x.T)[at, own], np.linalg.inv(hessians)
            step = (inverse[active] @ gradient[..., None])[..., 0]
            beta[active[:, None], own] += step
            chances[active] = p
            active = active[(step * gradient).sum(1) > 1e-6]
        fitted.update(zip(map(tuple, sets.tolist()), beta))
        r, out = (y - chances).reshape(len(sets), envs, n), n * (envs - 1)
        mean, squares = r.mean(-1), np.einsum("sei,sei->se", r, r)
        u = (squares / n - mean**2) / (n - 1)
        v = ((squares.sum(1, keepdims=True) - squares) / out - (mean * n / out) ** 2) / (out - 1)
        t, df = np.abs(mean) * len(y) / out / np.sqrt(u + v), (u + v) ** 2 / (u**2 / (n - 1) + v**2 / (out - 1))
        p = 2 * (1 if envs == 2 else envs) * special.stdtr(df, -t).min(1)
        return p, np.take_along_axis(beta, sets, 1)[p > ALPHA], inverse.diagonal(0, 1, 2)[p > ALPHA]

    return fitter


def fit(data, test):
    envs, m = len(np.unique(data[:, -1])), data.shape[1] - 2
    values = data[np.argsort(data[:, -1], kind="stable"), :-1]
    rows = np.vstack([np.ones(len(data)), (values - values.mean(0)).T])[None]
    if test == "logistic":
        fitter = logistic_fitter(rows[0, :-1], values[:, -1].copy(), envs)
    else:
        fitter = partial(least_squares, test, gram_matrices(rows, envs), rows, len(data) // envs)
    best, lo, hi, accepted = np.zeros(m + 1), np.full(m + 1, np.inf), np.full(m + 1, -np.inf), []
    for sets in subsets(m, 4096 if test in ON_MOMENTS else max(8, BLOCK // len(data))):
        p, beta, variances = fitter(sets)
        lacking = np.ones((len(sets), m + 1), bool)
        np.put_along_axis(lacking, sets, False, 1)
        best = np.maximum(best, (lacking * p[:, None]).max(0))
        kept, k = sets[p > ALPHA], sets.shape[1] - 1
        reach = -special.stdtrit(len(data) - k - 1, ALPHA / (2 * max(k, 1))) * np.sqrt(variances)
        np.minimum.at(lo, kept, beta - reach)
        np.maximum.at(hi, kept, beta + reach)
        accepted += kept[:, 1:].tolist()
    return {"accepted": len(accepted), "p_values": np.minimum(best[1:], 1).tolist()}


def estimates(test, grams, rows, n):
    """The intersection of the accepted sets as a bit mask, by trial; -1 if none is accepted."""
    common = np.full(len(grams), -1)
    for sets in subsets(grams.shape[-1] - 2, 256 if test in ON_MOMENTS else max(8, BLOCK // rows[:, 0].size)):
        masks = (1 << sets).sum(1) >> 1
        accepted = p_values(test, grams, rows, n, sets, decide=True)
        common &= np.bitwise_and.reduce(np.where(accepted, masks, -1), axis=1)
    return common


def study(test, kind, m, envs, n, trials):
    rng, d, exact = np.random.default_rng(1), m + 1, 0
    draws_rows = test not in ON_MOMENTS or kind != "gaussian"
    batch = max(1, 2**17 // (envs * n * d) if draws_rows else 2**15 >> m)
    for _ in range(trials // batch):
        place = rng.integers(d, size=(batch, 1))
        order = np.hstack([np.arange(m) + (np.arange(m) >= place), place])
        spread = rng.uniform(-1, 1, (batch, d, d))
        weights = (spread + np.sign(spread) / 2) * (rng.random((batch, d, d)) < 0.4) * (order[:, :, None] > order[:, None])
        shifts = rng.choice([-2.0, 0, 0, 2], (batch, d, envs))
        shifts[:, :, 0] = shifts[:, -1] = 0
        if draws_rows:
            one, noise = np.ones(n), NOISES[kind](rng, (batch, d, envs, n))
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


def timed(function, *args):
    start = time.process_time()
    result = function(*args)
    return {"seconds": time.process_time() - start, "result": result}


if __name__ == "__main__":
    mode, first, second, *counts = sys.argv[1:]
    if mode == "fit":
        table = np.loadtxt(first, delimiter=",", skiprows=1)
        runs = sorted((timed(fit, table, second) for _ in range(int(counts[0]))), key=lambda run: run["seconds"])
        print(json.dumps(runs[len(runs) // 2]))
    else:
        print(json.dumps(timed(study, first, second, *map(int, counts))))
