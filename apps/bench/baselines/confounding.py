"""The `confounding` study in batched NumPy, with moments drawn directly: confounding.py D N TRIALS SEED."""
import json
import sys

import numpy as np


def bartlett(rng, batch, size, degrees):
    factor = np.tril(rng.standard_normal((batch, size, size)), -1)
    factor[:, range(size), range(size)] = np.sqrt(rng.chisquare(degrees - np.arange(size), (batch, size)))
    return factor


def estimate(covariance, slopes):
    """Beta by a grid that zooms in three times, and the p-value by Imhof's integral; both to about 1e-3."""
    l, basis = np.linalg.eigh(covariance)
    w = np.einsum("bij,bi->bj", basis, slopes) ** 2
    w /= w.sum(1, keepdims=True)
    tau = (1 / l).mean(1, keepdims=True)
    best, reach = np.zeros((len(l), 1)), 12.0
    for points in (33, 9, 9, 9):
        grid = best + np.linspace(-reach, reach, points)
        u = l[:, None] / (l[:, None] + (np.exp(grid) / tau)[..., None])
        likelihood = np.log(u).sum(2) - l.shape[1] * np.log((u @ w[..., None])[..., 0])
        best = np.take_along_axis(grid, likelihood.argmax(1)[:, None], 1)
        reach *= 2 / (points - 1)
    k = 1 / l - (w / l).sum(1, keepdims=True)
    ks = (k / np.abs(k).max(1, keepdims=True))[:, None] * np.exp(np.arange(-7, 9, 0.25))[:, None]
    integrand = np.sin(np.arctan(ks).sum(2) / 2) * np.exp(-np.log1p(ks * ks).sum(2) / 4)
    return 1 / (1 + np.exp(-best[:, 0])), 0.5 + 0.25 * integrand.sum(1) / np.pi


if __name__ == "__main__":
    d, n, trials, seed = map(int, sys.argv[1:])
    rng, errors, rejected = np.random.default_rng(seed), [], []
    while (batch := min(trials, max(8, 2000 // d))) > 0:
        trials -= batch
        L = bartlett(rng, batch, d, d)
        inverse = np.linalg.inv(L)
        a = rng.uniform(size=(batch, 1)) * rng.standard_normal((batch, d))
        spread = rng.uniform(size=(batch, 1)) / np.sqrt((inverse**2).sum((1, 2))[:, None] / d)
        e = np.einsum("bji,bj->bi", inverse, spread * rng.standard_normal((batch, d)))
        root = L @ bartlett(rng, batch, d, n - 1)
        beta, p = estimate(root @ root.mT, a + e)
        errors.append(abs(beta - 1 / (1 + (a * a).sum(1) / (e * e).sum(1))))
        rejected.append(p <= 0.05)
    print(json.dumps({"error": np.concatenate(errors).mean(), "rejected": np.concatenate(rejected).mean()}))
