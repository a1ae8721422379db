import { expect, expectAnswers, test } from "./support/app.js";
import { answersFor, caseFile, csvFile, matrixOf, multiclassRows, parseCsv, sampleFile, withConfidence } from "./support/data.js";

test("binary: the headline follows the positive class, and a value explains itself", async ({ app, page }) => {
  await app.open(caseFile("basic-ten-rows.csv"));
  const recall = app.headline.getByRole("button", { name: /^Recall/ });
  await expect(recall).toContainText("0.750");
  await recall.click();
  await expect(page.locator(".explanation .formula")).toHaveText(/3 \/ \(3 \+ 1\) = 0\.750/);
  await app.choose("Positive", "0");
  await expect(recall).toContainText("0.667");
});

test("unbalanced classes show what always answering the largest would score", async ({ app }) => {
  await app.open(csvFile("rare.csv", Array.from({ length: 50 }, (_, at) => ({ y_true: Number(at < 5), y_pred: Number(at < 3) }))));
  await expect(app.headline).toContainText("always answering “0” would have an accuracy of 0.900");
});

test("multiclass: the slider moves one class's marker and leaves the matrix", async ({ app }) => {
  const file = caseFile("basic-multiclass.csv");
  await app.open(file);
  const result = await app.result();
  expectAnswers(result, answersFor(file.name));
  await app.choose("Class in focus", "fox");
  await app.type("Threshold", 0.2);
  const found = parseCsv(file.buffer).filter((row) => row.label === "fox" && row.prob_fox >= 0.2);
  await expect(app.button(`TP ${found.length}`)).toBeVisible();
  await app.expectCounts(result.confusion_matrix);
});

test("the report sorts, takes more columns and digits, and lists every metric", async ({ app }) => {
  await app.open(caseFile("basic-multiclass.csv"));
  const { per_class, overall } = await app.result();
  await app.choose("Decimals", "6", await app.menu("Options"));
  await app.menu("Columns");
  await app.tick("Jaccard").check();
  await app.page.keyboard.press("Escape");
  await app.press("Recall", app.report);
  const worstFirst = per_class.toSorted((a, b) => a.recall - b.recall);
  const table = await app.table("Per-class report");
  expect(table.slice(0, 4).map((cells) => cells[2])).toEqual(worstFirst.map(({ recall }) => recall.toFixed(6)));
  expect(table[0]).toContain(worstFirst[0].jaccard.toFixed(6));
  await app.press("All metrics");
  await expect(app.report.getByRole("button", { name: /^Cohen’s kappa/ })).toContainText(overall.kappa.toFixed(6));
  await expect(app.report.getByRole("button", { name: /^Log loss/ })).toContainText(overall.log_loss.toFixed(6));
});

test("top-1 confidence: the slider rejects the unsure rows into a column of their own", async ({ app }) => {
  const classes = ["cat", "dog", "owl"];
  const rows = withConfidence(multiclassRows(classes, 50));
  await app.open(csvFile("top1.csv", rows));
  await expect(app.curves).toContainText("Every row is accepted");
  await app.type("Threshold", 0.7);
  const answer = (row) => (row.confidence >= 0.7 ? row.prediction : "rejected");
  await app.expectCounts(matrixOf(rows, [...classes, "rejected"], (row) => row.label, answer).slice(0, 3));
  await expect(app.curves).toContainText(`Coverage${(rows.filter((row) => row.confidence >= 0.7).length / 150).toFixed(3)}`);
});

test("multilabel: a workbook of index lists", async ({ app }) => {
  await app.open(caseFile("multilabel-index-lists.xlsx"));
  expectAnswers(await app.result(), answersFor("multilabel-index-lists.xlsx"));
  await expect(app.headline).toContainText("Exact match0.704");
  const heatmap = await app.picture(app.matrix);
  await app.press("2×2 per label");
  expect(await app.picture(app.matrix)).not.toBe(heatmap);
});

test("multilabel: each label's best threshold can be copied out and pasted back", async ({ app }) => {
  await app.open(sampleFile("digit-traits.csv"));
  await app.type("Threshold", 0.8);
  const common = await app.result();
  expect(common.threshold).toEqual([0.8, 0.8, 0.8, 0.8, 0.8]);
  await app.press("Best F1 for each label");
  const tuned = await app.result();
  expect(tuned.overall.macro.f1).toBeGreaterThan(common.overall.macro.f1);
  const copied = String((await app.copy(app.button("Copy thresholds", await app.menu("More"))))["text/plain"]);
  expect(copied).toBe(tuned.classes.map((label, at) => `${label}\t${tuned.threshold[at]}\n`).join(""));

  await app.visit();
  await app.open(sampleFile("digit-traits.csv"));
  await app.type("Thresholds (paste here to set)", copied, await app.menu("More"));
  expect(await app.result()).toMatchObject({ threshold: tuned.threshold, confusion_matrix: tuned.confusion_matrix });
  await app.type("Thresholds (paste here to set)", "even\thigh", await app.menu("More"));
  await expect(app.toast).toContainText("Paste a label and its threshold");
});

test("continuous values: the page asks where to cut, and follows the cut-offs", async ({ app }) => {
  const file = caseFile("score-regression.csv");
  const matrixFor = (...cutoffs) => {
    const band = (value) => cutoffs.filter((cutoff) => value > cutoff).length;
    return matrixOf(parseCsv(file.buffer), [...cutoffs.keys(), cutoffs.length], (row) => band(row.y_test), (row) => band(row.y_pred));
  };
  await app.open(file, "ask");
  await expect(app.message).toContainText("continuous values");
  await app.type("Cut-off 1", 20);
  await app.press("Show results");
  await app.expectCounts(matrixFor(20));
  await app.type("Cut-off 1", 17);
  await app.expectCounts(matrixFor(17));
  await app.press("Add a cut-off");
  await app.type("Cut-off 2", 25);
  await app.expectCounts(matrixFor(17, 25));
  await app.press("Remove this cut-off");
  await app.expectCounts(matrixFor(17));
});

test("sample weights and counts are used, and named", async ({ app }) => {
  await app.open(caseFile("score-weights.csv"));
  expectAnswers(await app.result(), answersFor("score-weights.csv"));
  await expect(app.reading).toContainText("weighted by sample_weight");
  await app.open(caseFile("counts-group-by.csv"));
  expectAnswers(await app.result(), answersFor("counts-group-by.csv"));
  await expect(app.reading).toContainText("counted by count");
});
