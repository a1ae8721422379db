import { expect, test } from "./support/app.js";
import { binaryRows, csvFile, matrixAt, parseCsv, sampleFile } from "./support/data.js";
import { textsOf } from "./support/svg.js";

const first = binaryRows(300).map((row, at) => ({ id: at, ...row }));
const second = first.map((row) => {
  const y_score = row.id % 2 ? row.y_score : 0.1 + 0.8 * row.y_true;
  return { ...row, y_pred: Number(y_score >= 0.5), y_score };
});
const fixed = first.filter((row) => row.y_pred !== row.y_true && row.id % 2 === 0).length;

async function addModel(app, rows) {
  await app.open(csvFile("a.csv", first));
  await app.press("Compare");
  await app.page.getByTestId("compare-file").setInputFiles(csvFile("b.csv", rows));
}

test("models in one file are compared, on all rows or on a slice", async ({ app }) => {
  const file = sampleFile("breast-cancer.csv");
  const broken = parseCsv(file.buffer).filter((row) => row.pred_logistic === row.diagnosis && row.pred_bayes !== row.diagnosis);
  await app.open(file);
  await app.press("Compare");
  await expect(app.report).toContainText("McNemar’s exact test");
  await expect(app.report).toContainText("paired DeLong test");
  const legend = (textsOf(await app.svg(app.report.locator(".stack:has(> [data-figure=models])")))).join(" ");
  expect(legend).toMatch(/logistic.*bayes/);
  await app.press(`${broken.length} rows broken by pred_bayes`);
  const saved = parseCsv((await app.download(app.button("Save as CSV", app.dialog))).buffer);
  expect(saved.map((row) => row.id)).toEqual(broken.map((row) => row.id));
  await app.press("Close");

  await app.press("Slices");
  await app.press("2", app.report);
  await app.press("Compare");
  await expect(app.report).toContainText(new RegExp(`breaks ${broken.filter((row) => row.fold === "2").length}\\b`));
});

test("a second file is matched by id, whatever its order", async ({ app }) => {
  await addModel(app, second.toReversed());
  await expect(app.report).toContainText(/b\.csv is more accurate than .*, by more than chance explains/);
  await expect(app.report).toContainText(`fixes ${fixed} and breaks 0`);
});

test("two files dropped together can be compared as models", async ({ app }) => {
  await app.open([csvFile("a.csv", first), csvFile("b.csv", second)], "ask");
  await app.press("Compare them as models");
  await expect(app.report).toContainText(`fixes ${fixed} and breaks 0`);
});

test("a file whose truths differ is refused, with the first line that differs", async ({ app }) => {
  await addModel(app, second.map((row) => (row.id >= 40 ? { ...row, y_true: 1 - row.y_true } : row)));
  await app.expectState("error");
  await expect(app.message).toContainText("b.csv: The true labels differ: line 42");
  await app.expectCounts(matrixAt(first, 0.5));
});
