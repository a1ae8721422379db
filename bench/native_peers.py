"""The native tools that a user would pick instead, from file to metrics.

The job is the confusion counts and, where the file has scores, every class's average precision and ROC AUC.
Imports are not timed and nothing is drawn, which favours the peers.
"""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import scors
from numpy.typing import NDArray
from sklearn import metrics

MEASURES = ("accuracy", "average_precision", "roc_auc")

Answer = dict[str, float]
Array = NDArray[Any]


@dataclass
class Timing:
    ms: float
    answer: Answer


def ranked(truth: Array, score: Array) -> tuple[float, float]:
    """Average precision and ROC AUC from one pair of value sorts: the fastest route found."""
    hits, misses = np.sort(score[truth]), np.sort(score[~truth])
    labels = np.concatenate([np.ones(len(hits), np.uint8), np.zeros(len(misses), np.uint8)])
    merged = np.concatenate([hits, misses]).astype(np.float64)
    order = np.argsort(merged, kind="stable")  # two sorted runs: a linear merge
    labels, merged = labels[order], merged[order]
    rising = scors.Order.ASCENDING
    return scors.average_precision(labels, merged, order=rising), scors.roc_auc(labels, merged, order=rising)


def with_polars(path: Path) -> Answer:
    table = pl.read_excel(path) if path.suffix == ".xlsx" else pl.scan_csv(path).drop("id").collect()
    if "pred_scores" in table.columns:
        lists = table["pred_scores"].str.strip_chars("[]").str.split(", ").cast(pl.List(pl.Float64))
        scores = lists.list.to_array(len(lists[0])).to_numpy()
        truth, predicted = (indicator(table[name], scores.shape[1]) for name in ("label", "pred_label"))
        accuracy = (truth == predicted).all(axis=1).mean()
        jobs = list(zip(truth.T, scores.T, strict=True))
    else:
        counts = table.group_by("y_true", "y_pred").len()
        accuracy = counts.filter(pl.col("y_true") == pl.col("y_pred"))["len"].sum() / len(table)
        if "y_score" in table.columns:
            jobs = [((table["y_true"] == 1).to_numpy(), table["y_score"].to_numpy())]
        else:
            names = [c.removeprefix("prob_") for c in table.columns if c.startswith("prob_")]
            codes = table["y_true"].cast(pl.Enum(names)).to_physical().to_numpy() if names else np.empty(0)
            jobs = [(codes == k, table[f"prob_{name}"].to_numpy()) for k, name in enumerate(names)]
    with ThreadPoolExecutor() as pool:
        return answer(accuracy, list(pool.map(lambda job: ranked(*job), jobs)))


def indicator(cells: pl.Series, labels: int) -> Array:
    pairs = pl.DataFrame({"label": cells.str.json_decode(pl.List(pl.Int32))}).with_row_index()
    pairs = pairs.filter(pl.col("label").list.len() > 0).explode("label")
    mask = np.zeros((len(cells), labels), bool)
    mask[pairs["index"].to_numpy(), pairs["label"].to_numpy()] = True
    return mask


def with_sklearn(path: Path) -> Answer:
    return ask_sklearn(pd.read_excel(path, engine="calamine") if path.suffix == ".xlsx" else pd.read_csv(path))


def ask_sklearn(table: pd.DataFrame) -> Answer:
    weights = table.get("sample_weight")
    if "pred_scores" in table:
        scores = np.array(table["pred_scores"].map(json.loads).tolist())
        truth, predicted = (np.zeros(scores.shape, bool) for _ in range(2))
        for mask, name in ((truth, "label"), (predicted, "pred_label")):
            for row, cell in enumerate(table[name]):
                mask[row, json.loads(cell)] = True
        metrics.multilabel_confusion_matrix(truth, predicted)
        accuracy, jobs = metrics.accuracy_score(truth, predicted), list(zip(truth.T, scores.T, strict=True))
    else:
        # Integer codes: scikit-learn is many times slower on text labels.
        codes, names = pd.factorize(pd.concat([table["y_true"], table["y_pred"]]), sort=True)
        truth, predicted = np.split(codes, 2)
        matrix = metrics.confusion_matrix(truth, predicted, sample_weight=weights)
        accuracy = matrix.trace() / matrix.sum()
        jobs = [(truth == k, table[f"prob_{n}"]) for k, n in enumerate(names) if f"prob_{n}" in table]
        if "y_score" in table:
            jobs = [(truth == 1, table["y_score"])]
    precision = partial(metrics.average_precision_score, sample_weight=weights)
    return answer(accuracy, [(precision(*job), metrics.roc_auc_score(*job, sample_weight=weights)) for job in jobs])


def answer(accuracy: float, areas: list[tuple[float, float]]) -> Answer:
    means = dict(zip(MEASURES[1:], np.mean(areas, axis=0).tolist(), strict=True)) if areas else {}
    return {"accuracy": float(accuracy)} | means


PEERS = {"polars": with_polars, "scikit-learn": with_sklearn}


def time_peer(peer: str, path: Path) -> Timing:
    start = time.perf_counter()
    result = PEERS[peer](path)
    return Timing(1000 * (time.perf_counter() - start), result)
