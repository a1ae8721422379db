"""The benchmark's prediction files. They are seeded, and written on first use."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl
from native_peers import Array

Maker = Callable[[np.random.Generator, int], pl.DataFrame]


def binary(rng: np.random.Generator, rows: int) -> pl.DataFrame:
    truth = (rng.random(rows) < 0.2).astype(np.int8)
    score = 1 / (1 + np.exp(-(rng.normal(size=rows) * 1.4 + 2.6 * truth - 1.8)))
    return pl.DataFrame(
        {"id": np.arange(rows), "y_true": truth, "y_pred": (score >= 0.5).astype(np.int8), "y_score": score}
    )


def softmax_scores(rng: np.random.Generator, truth: Array, classes: int, lift: float) -> Array:
    logits = rng.normal(size=(len(truth), classes)).astype(np.float32)
    logits[np.arange(len(truth)), truth] += lift
    exp = np.exp(logits)
    return np.asarray(exp / exp.sum(axis=1, keepdims=True))


def multiclass(rng: np.random.Generator, rows: int, classes: int, lift: float, word: str = "class_") -> pl.DataFrame:
    names = np.array([f"{word}{k}" for k in range(classes)])
    truth = rng.integers(classes, size=rows)
    scores = softmax_scores(rng, truth, classes, lift)
    labels = {"id": np.arange(rows), "y_true": names[truth], "y_pred": names[scores.argmax(axis=1)]}
    return pl.DataFrame(labels | {f"prob_{name}": scores[:, k] for k, name in enumerate(names)})


def labels_only(rng: np.random.Generator, rows: int, classes: int) -> pl.DataFrame:
    names = pl.Series([f"class_{k}" for k in range(classes)])
    truth = rng.integers(classes, size=rows)
    near = (truth + rng.integers(1, 6, size=rows)) % classes
    predicted = np.where(rng.random(rows) < 0.78, truth, near)
    return pl.DataFrame({"id": np.arange(rows), "y_true": names.gather(truth), "y_pred": names.gather(predicted)})


def multilabel(rng: np.random.Generator, rows: int, labels: int) -> pl.DataFrame:
    truth = rng.random((rows, labels)) < 0.03
    truth[np.arange(rows), rng.integers(labels, size=rows)] = True
    scores = 1 / (1 + np.exp(-(rng.normal(size=(rows, labels)) + 4.0 * truth - 3.0)))

    def index_lists(mask: Array) -> list[str]:
        return [str(np.flatnonzero(row).tolist()) for row in mask]

    return pl.DataFrame(
        {
            "id": np.arange(rows),
            "label": index_lists(truth),
            "pred_label": index_lists(scores >= 0.5),
            "pred_scores": [str(row) for row in scores.tolist()],
        }
    )


def binary_with(**columns: pl.Expr) -> Maker:
    return lambda rng, rows: binary(rng, rows).with_columns(**columns)


def with_unused_columns(rng: np.random.Generator, rows: int) -> pl.DataFrame:
    features = pl.DataFrame({f"feature_{k}": rng.normal(size=rows).round(3) for k in range(200)})
    return features.hstack(binary(rng, rows))


def two_models(rng: np.random.Generator, rows: int) -> pl.DataFrame:
    table = binary(rng, rows).rename({"y_pred": "pred_a", "y_score": "prob_a"})
    score = 1 / (1 + np.exp(-(rng.normal(size=rows) * 1.4 + 2.8 * table["y_true"].to_numpy() - 1.8)))
    site = pl.format("site {}", pl.col("id") % 8)
    return table.with_columns(pred_b=pl.Series(score >= 0.5).cast(pl.Int8), prob_b=pl.Series(score), site=site)


def save(table: pl.DataFrame, path: Path) -> None:
    match path.suffix:
        case ".xlsx":
            table.write_excel(path)
        case ".jsonl":
            table.write_ndjson(path)
        case ".gz":
            path.write_bytes(gzip.compress(table.write_csv().encode(), compresslevel=6))
        case _:
            table.write_csv(path)


def save_in_gbk(table: pl.DataFrame, path: Path) -> None:
    path.write_text(table.write_csv(), encoding="gbk")


def save_apart(table: pl.DataFrame, truth: Path, predictions: Path) -> None:
    table.select("id", "y_true").write_csv(truth)
    table.drop("y_true").sample(fraction=1, shuffle=True, seed=0).write_csv(predictions)


@dataclass
class Workload:
    name: str
    rows: int
    make: Maker
    seed: int = 0
    save: Callable[..., None] = save
    prefixes: tuple[str, ...] = ("",)

    def table(self, shrink: int) -> pl.DataFrame:
        return self.make(np.random.default_rng(self.seed), max(self.rows // shrink, 1000))

    def files(self, folder: Path, shrink: int) -> list[Path]:
        folder = folder if shrink == 1 else folder / f"shrunk-{shrink}"
        paths = [folder / (prefix + self.name) for prefix in self.prefixes]
        if not all(path.exists() for path in paths):
            folder.mkdir(parents=True, exist_ok=True)
            self.save(self.table(shrink), *paths)
        return paths


MILLION = 1_000_000
SENTENCE = 'She said "it depends", and left.\nThe rest, as ever, is in the notes. '

TEN_CLASSES = Workload("multiclass-1m-10.csv", MILLION, partial(multiclass, classes=10, lift=2.5))
TWO_MODELS = Workload("two-models-1m.csv", MILLION, two_models)
STANDARD = [
    Workload("binary-1k.csv", 1_000, binary),
    Workload("binary-1m.csv", MILLION, binary),
    Workload("binary-10m.csv", 10 * MILLION, binary),
    Workload("labels-5m-1000.csv", 5 * MILLION, partial(labels_only, classes=1000)),
    TEN_CLASSES,
    Workload("multiclass-50k-1000.csv", 50_000, partial(multiclass, classes=1000, lift=4.0)),
    Workload("multilabel-200k-21.csv", 200_000, partial(multilabel, labels=21)),
    Workload("binary-500k.xlsx", 500_000, binary),
]
# These run only when they are named.
HUGE = [Workload("binary-50m.csv", 50 * MILLION, binary), Workload("binary-100m.csv", 100 * MILLION, binary)]
# Inputs that nothing was tuned to.
WIDE = [
    Workload("another-seed-1m.csv", MILLION, binary, seed=1),
    Workload("quoted-text-500k.csv", 500_000, binary_with(text=pl.format("{}{}", pl.lit(SENTENCE * 5), "id"))),
    Workload("unused-columns-200k.csv", 200_000, with_unused_columns),
    Workload("gbk-1m.csv", MILLION, partial(multiclass, classes=3, lift=2.0, word="类别"), save=save_in_gbk),
    Workload("gzip-1m.csv.gz", MILLION, binary),
    Workload("json-lines-1m.jsonl", MILLION, binary),
    Workload(
        "shared-strings-200k.xlsx",
        200_000,
        lambda rng, rows: labels_only(rng, rows, 20).with_columns(id=pl.format("image_{}.png", "id")),
    ),
    Workload("join-1m.csv", MILLION, binary, save=save_apart, prefixes=("truth-", "predictions-")),
    Workload("weights-1m.csv", MILLION, binary_with(sample_weight=(pl.col("id") % 37 + 1) / 10)),
    Workload("equal-scores-1m.csv", MILLION, binary_with(y_score=pl.lit(0.25), y_pred=pl.lit(0))),
    Workload("sorted-scores-1m.csv", MILLION, lambda rng, rows: binary(rng, rows).sort("y_score")),
]
