"""NumPy peers of `csweep fit anchor` and `fit confounding`: fit_moments.py anchor|confounding FILE [usecols].

The target is the last column read; for `anchor`, the two before it are the anchors and lambda is 5.
"""
import json
import sys

import numpy as np

from confounding import estimate

method, path, *columns = sys.argv[1:]
usecols = range(*map(int, columns)) if columns else None
data = np.loadtxt(path, delimiter=",", skiprows=1, quotechar='"', usecols=usecols)
data -= data.mean(0)
S = data.T @ data
if method == "anchor":
    G = S + 5 * S[:, -3:-1] @ np.linalg.solve(S[-3:-1, -3:-1], S[-3:-1])
    print(json.dumps(np.linalg.solve(G[:-3, :-3], G[:-3, -1])[0]))
else:
    scale = np.sqrt(np.diag(S))
    R = S / np.outer(scale, scale)
    beta, _ = estimate(R[None, :-1, :-1], np.linalg.solve(R[:-1, :-1], R[:-1, -1])[None])
    print(json.dumps(beta[0]))
