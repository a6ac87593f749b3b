"""The `proxy-anchor` study's cross-proxy method in batched NumPy, with moments drawn directly.

Usage: proxy_anchor.py MODEL.json N TRIALS SEED. The model has unit proxy noise, and lambda is 5.
"""
import json
import sys

import numpy as np

from confounding import bartlett

with open(sys.argv[1]) as file:
    model = json.load(file)
n, trials, seed = map(int, sys.argv[2:])
B, M, p, v = np.array(model["B"]), np.array(model["M"]), model["predictors"], np.array(model["shift"]["mean"])
q, m = M.shape[1], p + 1
G = np.linalg.inv(np.eye(len(B)) - B)[:m]
loadings = np.vstack([G @ M, np.eye(q), np.eye(q)])
noise = np.eye(m + 2 * q)
noise[:m, :m] = G @ G.T
L = np.linalg.cholesky((loadings @ loadings.T + noise) / n)
rng, results = np.random.default_rng(seed), []
while (batch := min(trials, 1000)) > 0:
    trials -= batch
    root = L @ bartlett(rng, batch, len(L), n)
    S = root @ root.mT
    K = S[:, :m, m : m + q] @ np.linalg.solve(S[:, m + q :, m : m + q], S[:, m + q :, :m])
    H = S[:, :m, :m] + 2.5 * (K + K.mT)
    c = np.linalg.solve(H[:, 1:, 1:], H[:, 1:, :1])[..., 0]
    weights = np.hstack([np.ones((batch, 1)), -c])
    s2, b = ((weights @ G) ** 2).sum(1), weights @ G @ M
    risk = s2 * rng.noncentral_chisquare(n, n * (b @ v) ** 2 / s2) / n
    nonconvex = np.linalg.eigvalsh(H[:, 1:, 1:])[:, 0] < 0
    results.append([risk, s2 + 6 * (b * b).sum(1), (H[:, 0] * weights).sum(1), c[:, 0], nonconvex])
results = np.hstack(results)
quartiles = np.quantile(results[:3], [0.25, 0.5, 0.75], axis=1)
print(json.dumps({"risk": quartiles[1, 0], "means": results[3:].mean(1).tolist()}))
