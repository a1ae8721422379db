import { expect, test } from "./support/app.js";
import { binaryRows, csvFile, matrixAt } from "./support/data.js";
import { textsOf } from "./support/svg.js";

const rows = binaryRows(300).map((row, at) => ({ ...row, fold: at % 3 }));

test("slices list each value worst first with their mean, and a click filters the page", async ({ app }) => {
  const folds = [0, 1, 2].map((fold) => rows.filter((row) => row.fold === fold));
  const accuracies = folds.map((fold) => fold.filter((row) => row.y_true === row.y_pred).length / 100);
  await app.open(csvFile("folds.csv", rows));
  await app.press("Slices");
  await app.choose("Slice by", "fold");
  const starts = accuracies.toSorted().map((accuracy) => new RegExp(`^\\d100${accuracy.toFixed(3)}`));
  const mean = accuracies.reduce((sum, each) => sum + each) / 3;
  await expect(app.report.locator("tbody tr")).toHaveText([...starts, new RegExp(`^Mean ± SD.*${mean.toFixed(3)} ±`)]);
  expect(textsOf(await app.svg(app.report))).toContain("Accuracy by fold");

  await app.press("1", app.report);
  await app.expectCounts(matrixAt(folds[1], 0.5));
  for (const card of [app.matrix, app.curves]) expect(textsOf(await app.svg(card)).join(" ")).toContain("fold = 1");
  await app.press("Only fold = 1 ✕");
  await app.expectCounts(matrixAt(rows, 0.5));
});

test("training rows are set aside, can be seen beside the test rows, and come back when the chip is removed", async ({ app }) => {
  const split = rows.map((row, at) => ({ ...row, split: at < 200 ? "train" : "test" }));
  await app.open(csvFile("pooled.csv", split));
  await app.expectCounts(matrixAt(split.slice(200), 0.5));
  await app.press("See them side by side");
  await expect(app.report.getByRole("rowheader", { name: /train|test/ })).toHaveCount(2);
  await app.press("Only split = test ✕");
  await app.expectCounts(matrixAt(split, 0.5));
});

test("a slice joins the filters on other columns, and each has a chip that removes it", async ({ app }) => {
  const sited = binaryRows(300).map((row, at) => ({ ...row, site: at < 120 ? "Leeds" : "Lyon", sex: at % 2 ? "f" : "m" }));
  await app.open(csvFile("sites.csv", sited));
  await app.press("Slices");
  for (const [column, value] of [["site", "Leeds"], ["sex", "f"]]) {
    await app.choose("Slice by", column);
    await app.press(value, app.report);
  }
  await app.expectCounts(matrixAt(sited.filter((row) => row.site === "Leeds" && row.sex === "f"), 0.5));
  await app.press("Only site = Leeds ✕");
  await app.expectCounts(matrixAt(sited.filter((row) => row.sex === "f"), 0.5));
  await expect(app.button("Only sex = f ✕")).toBeVisible();
});
