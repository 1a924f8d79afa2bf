"""Times GridSearchCV for GridBench. Arguments: a table (x..., class), hidden counts, cores. Prints seconds and best log-loss."""

import os
import sys
import time

# Some machines pin OpenBLAS to an old kernel, which would slow the peer unfairly.
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ["PYTHONWARNINGS"] = "ignore"

import warnings

import numpy as np
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

warnings.filterwarnings("ignore")
table = np.loadtxt(sys.argv[1], delimiter=",")
x, y = table[:, :-1], table[:, -1]
pipeline = Pipeline([("scale", None), ("net", MLPClassifier(activation="logistic", solver="lbfgs", random_state=1))])


def search(grid):
    folds = StratifiedKFold(5, shuffle=True, random_state=1)
    return GridSearchCV(pipeline, grid, scoring="neg_log_loss", cv=folds, n_jobs=int(sys.argv[3]), refit=False).fit(x, y)


search({"net__hidden_layer_sizes": [(1,)]})  # Starts the workers, which is not timed.
began = time.perf_counter()
found = search(
    {
        "net__hidden_layer_sizes": [(int(n),) for n in sys.argv[2].split(",")],
        "scale": [StandardScaler(), MinMaxScaler(), "passthrough"],
        "net__alpha": [1e-4, 1e-3, 1e-2, 1e-1, 1],
    }
)
print(time.perf_counter() - began, -found.best_score_)
