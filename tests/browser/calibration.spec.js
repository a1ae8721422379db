import { expect, test } from "./support/app.js";
import { csvFile } from "./support/data.js";
import { textsOf } from "./support/svg.js";

const times = (count, row) => Array(count).fill(row);

async function diagramTexts(app) {
  await app.press("Calibration");
  return textsOf(await app.svg(app.curves));
}

test("probabilities get a reliability diagram with bin counts and the calibration error", async ({ app }) => {
  // 0.25 is right for its 120 rows; 0.85 is 0.1 too high for its 80.
  const groups = [[30, 1, 0.25], [90, 0, 0.25], [60, 1, 0.85], [20, 0, 0.85]];
  await app.open(csvFile("model.csv", groups.flatMap(([count, y_true, y_score]) => times(count, { y_true, y_score }))));
  const texts = await diagramTexts(app);
  expect(texts).toEqual(expect.arrayContaining(["Mean predicted probability", "120", "80"]));
  expect(texts.join(" ")).toMatch(/Expected calibration error\D*0\.040/);
});

test("so does top-1 confidence", async ({ app }) => {
  // A mean confidence of 0.945, and an accuracy of 0.75.
  const rows = ["cat", "dog", "owl"].flatMap((label, at, classes) => [
    ...times(15, { label, prediction: label, confidence: 0.95 }),
    ...times(5, { label, prediction: classes[(at + 1) % 3], confidence: 0.93 }),
  ]);
  await app.open(csvFile("top1.csv", rows));
  const texts = await diagramTexts(app);
  expect(texts).toContain("Mean confidence");
  expect(texts.join(" ")).toMatch(/Expected calibration error\D*0\.195/);
});

test("scores that are not probabilities are offered no diagram", async ({ app }) => {
  await app.open(csvFile("margins.csv", [-3.5, -1.25, 0.5, 2.75, 4.5].map((y_score, at) => ({ y_true: at % 2, y_pred: Number(y_score > 0), y_score }))));
  await expect(app.button("ROC")).toBeVisible();
  await expect(app.button("Calibration")).toHaveCount(0);
});
