"""Read a table, fit scikit-learn's network, and write its predictions for another: the job of train and predict.

    whole_job.py TRAIN.csv TEST.csv TARGET HIDDEN SOLVER OUT.csv
"""

import os

# Some machines pin OpenBLAS to an old kernel, which would slow the peer unfairly.
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)

import sys
import warnings

import pandas as pd
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

warnings.filterwarnings("ignore")
train_file, test_file, target, hidden, solver, out = sys.argv[1:]
train, test = pd.read_csv(train_file), pd.read_csv(test_file)
network = MLPClassifier((int(hidden),), activation="logistic", solver=solver, random_state=1)
model = make_pipeline(StandardScaler(), network).fit(train.drop(columns=target), train[target])
test[[f"p_{name}" for name in model.classes_]] = model.predict_proba(test.drop(columns=target))
test.to_csv(out, index=False)
