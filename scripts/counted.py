"""Run the queries of docs/large-data.md in DuckDB and in Spark, and print what rounding the scores costs.

Writes tests/counted/. Needs Java, and `pip install pyspark` on top of scripts/requirements.txt.
"""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import numpy as np
import pandas as pd
from pyspark.sql import SparkSession
from sklearn import metrics

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "tests" / "counted"
MANUAL = (ROOT / "docs" / "large-data.md").read_text()
QUERIES = dict(zip(("labels", "scores"), re.findall(r"```sql\n(.*?)```", MANUAL, re.DOTALL), strict=True))


def predictions(rows: int) -> pd.DataFrame:
    rng = np.random.default_rng(0)
    truth = (rng.random(rows) < 0.2).astype(int)
    score = 1 / (1 + np.exp(-(rng.normal(size=rows) * 1.4 + 2.6 * truth - 1.8)))
    return pd.DataFrame({"y_true": truth, "y_pred": (score >= 0.5).astype(int), "y_score": score})


def count_in_duckdb(raw: Path) -> None:
    duckdb.read_csv(str(raw)).create_view("predictions")
    for name, query in QUERIES.items():
        duckdb.execute(f"COPY ({query}) TO ? (HEADER)", [str(FOLDER / f"duckdb-{name}.csv")])


def count_in_spark(raw: Path) -> None:
    builder = SparkSession.builder.master("local[1]").config("spark.driver.host", "127.0.0.1")
    with builder.config("spark.ui.enabled", "false").getOrCreate() as spark, TemporaryDirectory() as scratch:
        spark.read.csv(str(raw), header=True, inferSchema=True).createOrReplaceTempView("predictions")
        for name, query in QUERIES.items():
            spark.sql(query).coalesce(1).write.csv(f"{scratch}/{name}", header=True)
            (part,) = Path(scratch, name).glob("part-*.csv")
            shutil.copy(part, FOLDER / f"spark-{name}.csv")


def print_cost_of_rounding() -> None:
    rows = predictions(1_000_000)
    database = duckdb.connect()
    database.register("predictions", rows)
    scorers = (metrics.average_precision_score, metrics.roc_auc_score, metrics.log_loss)
    exact = [scorer(rows.y_true, rows.y_score) for scorer in scorers]
    print("| Decimals | Rows | Average precision | ROC AUC | Log loss |\n|---|--:|--:|--:|--:|")
    print("| All | 1,000,000 |", " | ".join(f"{value:.6f}" for value in exact), "|")
    for decimals in (4, 3, 2):
        counts = database.sql(QUERIES["scores"].replace("y_score, 3", f"y_score, {decimals}")).df()
        values = [scorer(counts.y_true, counts.y_score, sample_weight=counts["count"]) for scorer in scorers]
        changes = " | ".join(f"{value - right:+.6f}" for value, right in zip(values, exact, strict=True))
        print(f"| {decimals} | {len(counts):,} | {changes} |")


if __name__ == "__main__":
    predictions(1_500).round(3).to_csv(FOLDER / "raw.csv", index=False)
    count_in_duckdb(FOLDER / "raw.csv")
    count_in_spark(FOLDER / "raw.csv")
    print_cost_of_rounding()
