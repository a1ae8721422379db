"""Write the sample files: cross-validated predictions of small models on scikit-learn's bundled data.

The data are from the UCI Machine Learning Repository, under CC BY 4.0. assets/samples/README.md credits them.
"""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.datasets import load_breast_cancer, load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.multiclass import OneVsRestClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "samples"
FOLDS = KFold(5, shuffle=True, random_state=0)
TRAITS = {
    "even": {0, 2, 4, 6, 8},
    "prime": {2, 3, 5, 7},
    "five or more": {5, 6, 7, 8, 9},
    "has a loop": {0, 6, 8, 9},
    "square": {0, 1, 4, 9},
}


def probabilities(
    model: BaseEstimator, features: NDArray[np.float64], truth: NDArray[np.int64], decimals: int = 3
) -> NDArray[np.float64]:
    pipeline = make_pipeline(StandardScaler(), model)
    return np.asarray(cross_val_predict(pipeline, features, truth, cv=FOLDS, method="predict_proba")).round(decimals)


def fold_numbers(rows: int) -> NDArray[np.int64]:
    numbers = np.zeros(rows, dtype=np.int64)
    for number, (_, held_out) in enumerate(FOLDS.split(numbers), start=1):
        numbers[held_out] = number
    return numbers


def write(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with (FOLDER / name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def breast_cancer() -> None:
    data = load_breast_cancer()
    names, malignant = np.array(["benign", "malignant"]), 1 - data.target
    # Shape and texture alone leave enough mistakes to look at.
    features = data.data[:, [1, 4, 5, 8, 9]]
    columns = [np.arange(len(malignant)), fold_numbers(len(malignant)), names[malignant]]
    for model in (LogisticRegression(), GaussianNB()):
        scores = probabilities(model, features, malignant, decimals=4)[:, 1]
        columns += [names[(scores >= 0.5).astype(int)], scores]
    header = ["id", "fold", "diagnosis", "pred_logistic", "prob_logistic", "pred_bayes", "prob_bayes"]
    write("breast-cancer.csv", header, zip(*columns, strict=True))


def digits() -> None:
    data = load_digits()
    scores = probabilities(LogisticRegression(C=0.02), data.data, data.target)
    columns = [np.arange(len(scores)), fold_numbers(len(scores)), data.target, scores.argmax(axis=1), *scores.T]
    header = ["id", "fold", "label", "prediction", *(f"prob_{digit}" for digit in range(10))]
    # Every third row shows as much, and keeps the page's download small.
    write("digits.csv", header, list(zip(*columns, strict=True))[::3])


def digit_traits() -> None:
    data, rows = load_digits(), 400
    truth = np.array([[digit in members for members in TRAITS.values()] for digit in data.target[:rows]], dtype=int)
    scores = probabilities(OneVsRestClassifier(LogisticRegression(C=0.05)), data.data[:rows], truth)

    def named(flags: NDArray[np.bool_]) -> list[str]:
        return [str([trait for trait, flag in zip(TRAITS, row, strict=True) if flag]) for row in flags]

    columns = [np.arange(rows), named(truth == 1), named(scores >= 0.5), *scores.T]
    header = ["id", "labels", "predicted_labels", *(f"prob_{trait}" for trait in TRAITS)]
    write("digit-traits.csv", header, zip(*columns, strict=True))


if __name__ == "__main__":
    breast_cancer()
    digits()
    digit_traits()
