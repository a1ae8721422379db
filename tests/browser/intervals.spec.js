import { expect, test } from "./support/app.js";
import { binaryRows, caseFile, csvFile, matrixAt } from "./support/data.js";

const rows = binaryRows(300);

function wilson(hits, total, z) {
  const [middle, reach] = [hits + z ** 2 / 2, z * Math.sqrt((hits * (total - hits)) / total + z ** 2 / 4)];
  return new RegExp([middle - reach, middle + reach].map((end) => (end / (total + z ** 2)).toFixed(3)).join("\\D+"));
}

async function showIntervals(app) {
  await app.menu("Columns");
  await app.tick("Show confidence intervals").check();
  await app.page.keyboard.press("Escape");
}

test("intervals follow the slider and the level, name their method, and go into the exports", async ({ app, page }) => {
  await app.open(csvFile("model.csv", rows));
  await app.type("Threshold", 0.4);
  const [, [fn, tp]] = matrixAt(rows, 0.4);
  const tile = (name) => app.headline.getByRole("button", { name });
  await expect(tile(/^Recall/)).toContainText(wilson(tp, tp + fn, 1.959964));
  for (const [name, method] of [[/^Recall/, "Wilson score"], [/^ROC AUC/, "DeLong"], [/^MCC/, "bootstrap of the counts"]]) {
    await tile(name).focus();
    await expect(page.locator(".explanation")).toContainText(method);
  }
  await app.choose("Confidence level", "99%", await app.menu("Options"));
  await showIntervals(app);
  await expect(app.report.getByRole("table")).toContainText(wilson(tp, tp + fn, 2.575829));
  const copied = await app.copy(app.button("Table for Word or Excel", await app.menu("Copy as")));
  expect(String(copied["text/html"])).toMatch(wilson(tp, tp + fn, 2.575829));
  expect(String(copied["text/html"])).toContain("99% CI");
});

test("a bootstrap of the rows gives AP an interval", async ({ app }) => {
  await app.open(csvFile("model.csv", rows));
  expect((await app.result()).overall.intervals).not.toHaveProperty("average_precision");
  await showIntervals(app);
  await app.press("Run bootstrap");
  await expect(app.report).toContainText("Intervals now use the percentile bootstrap of the rows");
  const { average_precision, intervals } = (await app.result()).overall;
  expect(intervals.average_precision.low).toBeLessThan(average_precision);
  expect(intervals.average_precision.high).toBeGreaterThan(average_precision);
});

test("a repeating id offers a bootstrap of whole patients, whose intervals are wider", async ({ app }) => {
  const visits = rows.slice(0, 100).flatMap((row, at) => Array(5).fill({ patient_id: `P${at}`, ...row }));
  const accuracyRange = async () => {
    const { low, high } = (await app.result()).overall.intervals.accuracy;
    return high - low;
  };
  await app.open(csvFile("visits.csv", visits));
  await expect(app.report).toContainText("“patient_id” repeats");
  const byRow = await accuracyRange();
  await app.press("Run bootstrap");
  await expect(app.report).toContainText("Intervals now use the percentile bootstrap of whole groups");
  // Five copies of each row make it about √5 times as wide.
  expect(await accuracyRange()).toBeGreaterThan(1.8 * byRow);
});

test("a long bootstrap shows progress and can be cancelled", async ({ app }) => {
  await app.open(csvFile("large.csv", binaryRows(500_000)));
  await showIntervals(app);
  await app.press("Run bootstrap");
  await expect(app.report.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(app.button("Run bootstrap")).toBeVisible();
  expect((await app.result()).overall.intervals).not.toHaveProperty("average_precision");
});

test("sample weights give no interval, and the page says why", async ({ app }) => {
  await app.open(caseFile("score-weights.csv"));
  await expect(app.headline).not.toContainText("CI");
  await app.press("All metrics");
  await expect(app.report).toContainText("their methods do not hold with sample weights");
});
