"""Ask scikit-learn, SciPy and statsmodels for the answers that the native tests compare with.

Each seeded case holds a CSV, the options to read it under, and values by their path in the JSON export.
"""

import gzip
import json
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.stats import binomtest
from sklearn import metrics
from sklearn.calibration import calibration_curve
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "answers"
CASES = 360
ZERO_DIVISION = {"zero": 0.0, "one": 1.0, "leave_out": np.nan}

Array = NDArray[Any]
Answers = Iterator[tuple[str, Any]]


def stored(value: Any) -> Any:
    """Twelve figures keep the file small. NaN, scikit-learn's undefined, is null."""
    if isinstance(value, np.ndarray | list | tuple):
        return [stored(item) for item in value]
    return None if value is None or np.isnan(value) else float(f"{value:.12g}")


def count_answers(
    truth: Array, predicted: Array, weights: Array | None, options: dict[str, Any], classes: int
) -> Answers:
    """Precision, recall and their kin, for each class and averaged."""
    everything = list(range(classes))
    averaged = [label for label in everything if label not in options["left_out"]]
    rule = ZERO_DIVISION[options["zero_division"]]
    scorers = {
        "precision": metrics.precision_score,
        "recall": metrics.recall_score,
        "f1": metrics.f1_score,
        "f_beta": lambda *columns, **rest: metrics.fbeta_score(*columns, beta=options["beta"], **rest),
    }
    for name, score in scorers.items():
        values = score(truth, predicted, labels=everything, average=None, sample_weight=weights, zero_division=np.nan)
        yield from ((f"per_class.{label}.{name}", value) for label, value in enumerate(values))
    tables = metrics.multilabel_confusion_matrix(truth, predicted, labels=everything, sample_weight=weights)
    for average in ["micro", "macro", "weighted"] + ["samples"] * (truth.ndim == 2):
        common = {"labels": averaged, "average": average, "sample_weight": weights}
        # A micro average of 0/0 has nothing to be averaged with, and stays undefined.
        own_rule = np.nan if average == "micro" else rule
        for name, score in scorers.items():
            yield f"overall.{average}.{name}", score(truth, predicted, zero_division=own_rule, **common)
        if not np.isnan(own_rule):
            yield f"overall.{average}.jaccard", metrics.jaccard_score(truth, predicted, zero_division=rule, **common)
    for label, ((tn, fp), (fn, tp)) in enumerate(tables):
        yield from (
            (f"per_class.{label}.{name}", count) for name, count in {"tp": tp, "fp": fp, "fn": fn, "tn": tn}.items()
        )
        own, guess = (
            column[:, label] if column.ndim == 2 else (column == label).astype(int) for column in (truth, predicted)
        )
        yield from against_the_rest(f"per_class.{label}", own, guess, weights, options["prevalence"])
    yield "overall.accuracy", metrics.accuracy_score(truth, predicted, sample_weight=weights)
    yield "overall.correct", metrics.accuracy_score(truth, predicted, sample_weight=weights, normalize=False)
    yield "overall.error_rate", metrics.zero_one_loss(truth, predicted, sample_weight=weights)
    precision, recall, *_ = metrics.precision_recall_fscore_support(
        truth, predicted, labels=averaged, average="macro", sample_weight=weights, zero_division=rule
    )
    yield "overall.f1_of_macro_averages", 2 * precision * recall / (precision + recall) if precision + recall else 0


def against_the_rest(path: str, truth: Array, predicted: Array, weights: Array | None, prevalence: float) -> Answers:
    common = {"labels": [0, 1], "average": None, "sample_weight": weights, "zero_division": np.nan}
    (npv, _), (specificity, recall), *_ = metrics.precision_recall_fscore_support(truth, predicted, **common)
    yield f"{path}.specificity", specificity
    yield f"{path}.npv", npv
    yield f"{path}.g_mean", np.sqrt(specificity * recall)
    yield f"{path}.mcc", mcc(truth, predicted, weights)
    hits, false_alarms = recall * prevalence, (1 - specificity) * (1 - prevalence)
    yield f"{path}.ppv_at_prevalence", hits / (hits + false_alarms)
    passes, misses = specificity * (1 - prevalence), (1 - recall) * prevalence
    yield f"{path}.npv_at_prevalence", passes / (passes + misses)
    if len(set(truth)) == 2:
        ratios = metrics.class_likelihood_ratios(truth, predicted, labels=[0, 1], sample_weight=weights)
        yield from zip((f"{path}.lr_positive", f"{path}.lr_negative"), ratios, strict=True)


def mcc(truth: Array, predicted: Array, weights: Array | None) -> float | None:
    """scikit-learn gives 0 where a column is constant; we say that it is undefined."""
    is_defined = len(set(truth)) > 1 and len(set(predicted)) > 1
    return float(metrics.matthews_corrcoef(truth, predicted, sample_weight=weights)) if is_defined else None


def area_answers(
    truth: Array, scores: Array, weights: Array | None, options: dict[str, Any], is_binary: bool
) -> Answers:
    """`truth` has a 0/1 column for each class."""
    precisions, areas = [], []
    for label, (own, score) in enumerate(zip(truth.T, scores.T, strict=True)):
        precisions.append(metrics.average_precision_score(own, score, sample_weight=weights) if own.any() else np.nan)
        areas.append(metrics.roc_auc_score(own, score, sample_weight=weights) if len(set(own)) == 2 else np.nan)
        yield f"per_class.{label}.average_precision", precisions[-1]
        yield f"per_class.{label}.roc_auc", areas[-1]
    averaged = [label for label in range(truth.shape[1]) if label not in options["left_out"]]
    counted = np.nan_to_num(np.array(precisions)[averaged], nan=ZERO_DIVISION[options["zero_division"]])
    yield "overall.macro.average_precision", np.nanmean(counted)
    yield "overall.macro.roc_auc", np.nanmean(np.array(areas)[averaged])
    pooled = truth[:, averaged].ravel(), scores[:, averaged].ravel()
    if not is_binary and len(set(pooled[0])) == 2:
        repeated = None if weights is None else np.repeat(weights, len(averaged))
        yield "overall.micro.average_precision", metrics.average_precision_score(*pooled, sample_weight=repeated)
        yield "overall.micro.roc_auc", metrics.roc_auc_score(*pooled, sample_weight=repeated)


def matrix_answers(truth: Array, predicted: Array, weights: Array | None, classes: int) -> Answers:
    """A blank prediction is class number `classes`."""
    matrix = metrics.confusion_matrix(truth, predicted, labels=range(classes + 1), sample_weight=weights)
    yield "confusion_matrix", matrix[:-1, :-1]
    yield "unanswered", matrix[:-1, -1]
    yield "overall.balanced_accuracy", metrics.balanced_accuracy_score(truth, predicted, sample_weight=weights)
    yield "overall.mcc", mcc(truth, predicted, weights)
    yield "overall.majority_accuracy", matrix.sum(axis=1).max() / matrix.sum()
    recalls = metrics.recall_score(truth, predicted, labels=sorted(set(truth)), average=None, sample_weight=weights)
    yield "overall.g_mean", recalls.prod() ** (1 / len(recalls))
    for name, penalty in {"kappa": None, "kappa_linear": "linear", "kappa_quadratic": "quadratic"}.items():
        common = {"labels": range(classes + 1), "weights": penalty, "sample_weight": weights}
        yield f"overall.{name}", metrics.cohen_kappa_score(truth, predicted, **common)


def loss_answers(truth: Array, scores: Array, weights: Array | None) -> Answers:
    classes = scores.shape[1]
    common = {"labels": list(range(classes)), "sample_weight": weights}
    yield "overall.log_loss", metrics.log_loss(truth, scores, **common)
    yield "overall.brier", metrics.brier_score_loss(truth, scores, **common)
    for k in (2, 3, 5):
        if k < classes:
            yield f"overall.top{k}_accuracy", metrics.top_k_accuracy_score(truth, scores, k=k, **common)


def single_label(rng: np.random.Generator, rows: int, classes: int) -> tuple[Array, Array, Array]:
    """Classes are often absent from a column, and scores often tie. Sixty-fourths keep 1 − p exact."""
    truth = rng.choice(classes, rows, p=rng.dirichlet(np.full(classes, rng.choice([0.3, 3.0]))))
    steps = rng.choice([4, 64])
    leanings = rng.dirichlet(np.ones(classes), rows) + np.eye(classes)[truth] * rng.uniform(0, 0.8)
    scores = np.array([rng.multinomial(steps, row / row.sum()) for row in leanings]) / steps
    return truth, scores.argmax(axis=1), scores


def case(seed: int) -> dict[str, Any]:
    rng = np.random.default_rng(seed)
    task = ["binary", "multiclass", "multilabel", "multiclass", "continuous", "one class"][
        seed % (6 if seed < 90 else 5)
    ]
    rows = 1 if seed % 29 == 0 else int(rng.integers(2, 40))
    classes = {"binary": 2, "continuous": 2, "one class": 1}.get(task, int(rng.integers(3, 7)))
    weighting = [None, "sample_weight", "count"][seed // 6 % 3]
    weights = rng.integers(1, 30, rows) / (8 if weighting == "sample_weight" else 1) if weighting else None
    options: dict[str, Any] = {
        "beta": float(rng.choice([0.5, 2.0, 3.0])),
        "zero_division": list(ZERO_DIVISION)[seed // 18 % 3],
        "prevalence": float(rng.choice([0.01, 0.3])),
        "left_out": [int(rng.integers(classes))] if classes > 2 and rng.random() < 0.3 else [],
    }
    answers: dict[str, Any] = {}
    scores: Array | None
    if task == "multilabel":
        truth = (rng.random((rows, classes)) < rng.uniform(0, 0.6, classes)).astype(int)
        scores = np.round(np.clip(rng.normal(0.3 + 0.3 * truth, 0.25), 0, 1), int(rng.choice([1, 3])))
        predicted = (scores >= 0.5).astype(int)
        table = {
            name: [str(row) for row in column.tolist()]
            for name, column in {"y_true": truth, "y_pred": predicted, "y_score": scores}.items()
        }
        answers["overall.hamming_loss"] = metrics.hamming_loss(truth, predicted, sample_weight=weights)
        answers["overall.hamming_score"] = metrics.jaccard_score(
            truth, predicted, average="samples", sample_weight=weights, zero_division=1
        )
        answers["confusion_matrix"] = metrics.multilabel_confusion_matrix(truth, predicted, sample_weight=weights)
    elif task == "continuous":
        values = np.round(rng.normal(20, 5, rows), 1)
        guesses = np.round(values + rng.normal(0, 4, rows))
        truth, predicted, scores = (
            (values > 20).astype(int),
            (guesses > 20).astype(int),
            np.stack([-guesses, guesses], axis=1),
        )
        table = {"y_true": values.tolist(), "y_pred": guesses.tolist()}
    else:
        truth, predicted, scores = single_label(rng, rows, classes)
        if task == "multiclass" and seed % 4 == 1 and rows > 3:
            predicted[1:][rng.random(rows - 1) < 0.2] = classes
        table = {"y_true": truth.tolist(), "y_pred": ["" if label == classes else str(label) for label in predicted]}
        table |= {f"prob_{label}": scores[:, label].tolist() for label in range(classes) if classes > 2 or label == 1}
        if classes > 1:
            answers |= loss_answers(truth, scores, weights)
    if task != "multilabel":
        answers |= matrix_answers(truth, predicted, weights, classes)
    if classes > 1 and scores is not None:
        answers |= area_answers(
            truth if truth.ndim == 2 else np.eye(classes, dtype=int)[truth], scores, weights, options, classes == 2
        )
    answers |= count_answers(truth, predicted, weights, options, classes)

    # Counts stand for that many rows, so the text is that of the rows repeated.
    repeats = weights.astype(int) if weights is not None and weighting == "count" else 1
    text = metrics.classification_report(
        np.repeat(truth, repeats, axis=0),
        np.repeat(predicted, repeats, axis=0),
        labels=[label for label in range(classes) if label not in options["left_out"]],
        target_names=["≤ 20", "> 20"] if task == "continuous" else None,
        sample_weight=weights if weighting == "sample_weight" else None,
        zero_division=ZERO_DIVISION[options["zero_division"]],
        digits=2 + seed % 3,
    )
    return {
        "seed": seed,
        "task": task,
        "classes": classes,
        "weighting": weighting,
        "csv": pd.DataFrame(table | ({weighting: weights} if weighting else {})).to_csv(index=False),
        "options": options,
        "expect": {path: stored(value) for path, value in answers.items()},
        "text": text,
    }


def statistics() -> dict[str, Any]:
    rng = np.random.default_rng(0)
    trials = [(0, 1), (1, 1), (0, 20), (20, 20), (7, 10), (81, 263), (999_000, 1_000_000), (3, 50_000_000)]
    discordant = [
        (0, 0),
        (0, 5),
        (3, 3),
        (2, 12),
        (25, 40),
        (480, 520),
        (4_900, 5_100),
        (500_000, 502_000),
        (10, 4_000),
    ]
    tables = [(30, 10, 20, 40), (5, 1, 2, 90), (700, 350, 12, 9_000)]
    calibrations = []
    for rows in (30, 500):
        scores = np.round(rng.random(rows), 2)
        truth = (rng.random(rows) < scores**1.5).astype(int)
        shares, means = calibration_curve(truth, scores, n_bins=10)
        calibrations.append(
            {"truth": truth.tolist(), "scores": scores.tolist(), "shares": stored(shares), "means": stored(means)}
        )
    assert all(np.isclose(mcnemar([[0, a], [b, 0]]).pvalue, binomtest(a, a + b).pvalue) for a, b in discordant[1:])
    return {
        "wilson": [[hits, n, *stored(proportion_confint(hits, n, method="wilson"))] for hits, n in trials],
        "mcnemar": [[a, b, stored(mcnemar([[0, a], [b, 0]], exact=True).pvalue)] for a, b in discordant],
        "lr_positive": [
            [
                tp,
                fp,
                fn,
                tn,
                *stored(confint_proportions_2indep(tp, tp + fn, fp, fp + tn, compare="ratio", method="log")),
            ]
            for tp, fp, fn, tn in tables
        ],
        "calibration": calibrations,
    }


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    lines = "".join(json.dumps(case(seed), separators=(",", ":")) + "\n" for seed in range(CASES))
    (FOLDER / "scikit-learn.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
    (FOLDER / "statistics.json").write_text(json.dumps(statistics(), separators=(",", ":")) + "\n")
