import { expect, test } from "./support/app.js";
import { binaryRows, csvFile, matrixAt } from "./support/data.js";

const rows = binaryRows(400);

function ratesAt(threshold) {
  const [[tn, fp], [fn, tp]] = matrixAt(rows, threshold);
  return { tp, fp, fn, precision: tp / (tp + fp), recall: tp / (tp + fn), specificity: tn / (tn + fp) };
}

async function dragAcross(page, target, from, to) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width * from, y + height * 0.5);
  await page.mouse.down();
  await page.mouse.move(x + width * to, y + height * 0.5, { steps: 8 });
  await page.mouse.up();
}

test.beforeEach(({ app }) => app.open(csvFile("model.csv", rows)));

test("dragging the slider redraws the matrix, the curve and the headline", async ({ app, page }) => {
  const [matrix, curve] = [await app.picture(app.matrix), await app.picture(app.curves)];
  await dragAcross(page, app.slider, 0.5, 0.75);
  const threshold = await app.threshold();
  expect(threshold).toBeGreaterThan(0.65);
  await app.expectCounts(matrixAt(rows, threshold));
  expect(await app.picture(app.matrix)).not.toBe(matrix);
  expect(await app.picture(app.curves)).not.toBe(curve);
  await expect(app.headline.getByRole("button", { name: /^Recall/ })).toContainText(ratesAt(threshold).recall.toFixed(3));
});

test("arrow keys move the slider, in finer steps with Shift", async ({ app, page }) => {
  await app.type("Threshold", 0.5);
  await app.slider.focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  expect(await app.threshold()).toBe(0.529);
  await app.expectCounts(matrixAt(rows, 0.529));
  await expect(app.slider).toBeFocused();
});

test("a typed threshold is exact, text is refused, and Reset returns to the file's predictions", async ({ app }) => {
  const { y_score } = rows.find((row) => row.y_score < 0.4 && row.y_true);
  await app.type("Threshold", y_score);
  expect(await app.result()).toMatchObject({ threshold: y_score, confusion_matrix: matrixAt(rows, y_score) });
  await app.type("Threshold", "high");
  await expect(app.field("Threshold")).toHaveJSProperty("validationMessage", "Type a number.");
  await app.expectCounts(matrixAt(rows, y_score));
  await app.press("Reset");
  expect(await app.result()).toMatchObject({ threshold: null, confusion_matrix: matrixAt(rows, 0.5) });
});

test("dragging the marker towards full recall lowers the threshold", async ({ app, page }) => {
  await dragAcross(page, app.curves.locator("canvas"), 0.6, 0.95);
  const threshold = await app.threshold();
  expect(ratesAt(threshold).recall).toBeGreaterThan(0.9);
  await app.expectCounts(matrixAt(rows, threshold));
});

test("each preset finds the best of all distinct scores, and says that it was tuned", async ({ app }) => {
  const fBeta = (beta) => ({ tp, fp, fn }) => tp / (tp + (beta ** 2 * fn + fp) / (1 + beta ** 2));
  const expectBest = async (merit) => {
    const threshold = await app.threshold();
    expect(merit(ratesAt(threshold))).toBeCloseTo(Math.max(...rows.map((row) => merit(ratesAt(row.y_score)))), 12);
    await app.expectCounts(matrixAt(rows, threshold));
    await expect(app.curves).toContainText("Tuned on these same rows");
  };
  await app.press("Best F1");
  await expectBest(fBeta(1));
  await app.press("Youden’s J");
  await expectBest(({ recall, specificity }) => recall + specificity);

  const goals = [
    ["Recall at least", 0.9, ({ recall, specificity }) => (recall >= 0.9 ? specificity : -1)],
    ["Precision at least", 0.85, ({ precision, recall }) => (precision >= 0.85 ? recall : -1)],
    ["Specificity at least", 0.8, ({ specificity, recall }) => (specificity >= 0.8 ? recall : -1)],
    ["Best F-beta, β =", 0.5, fBeta(0.5)],
    ["Lowest cost, FP:FN = 1 :", 3, ({ fp, fn }) => -(fp + 3 * fn)],
  ];
  for (const [label, value, merit] of goals) {
    await test.step(label, async () => {
      const menu = await app.menu("More");
      await app.field(label).fill(String(value));
      await app.press("Find", menu.locator(".goal", { hasText: label }));
      await expectBest(merit);
    });
  }
  await app.type("Threshold", 0.45);
  await expect(app.curves).not.toContainText("Tuned on these same rows");
});
