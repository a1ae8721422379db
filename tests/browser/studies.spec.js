// Settings belong to their study.
import { expect, test } from "./support/app.js";
import { binaryRows, caseFile, classNames, csvFile, labelMatrix, matrixAt, multiclassRows } from "./support/data.js";
import { textsOf } from "./support/svg.js";

const rows = binaryRows(200);
const newer = rows.slice(50);

test("a new drop starts clean, and one click applies the last settings, which the offer lists", async ({ app }) => {
  await app.open(csvFile("monday.csv", rows));
  await app.press("How this file was read");
  await app.type("New name for 1", "ill");
  await app.type("Threshold", 0.3);
  await app.type("β of F-beta", "0,5", await app.menu("Options"));
  await app.type("Title", "Trial", await app.menu("Style"));
  await app.choose("Colours", "Greens");
  await app.page.keyboard.press("Escape");
  await expect(app.offer).toHaveCount(0);

  await app.open(csvFile("tuesday.csv", newer));
  const clean = { classes: ["0", "1"], threshold: null, saved: { options: { beta: 2 }, style: { title: "", palette: "Greens" } } };
  expect(await app.result()).toMatchObject({ ...clean, confusion_matrix: matrixAt(newer, 0.5) });
  await expect(app.offer).toContainText("monday.csv");
  await expect(app.offer.getByRole("listitem")).toHaveText(["Names: 1 → ill", "Threshold: 0.3 (ill)", "β of F-beta: 0.5", "Titles: Trial"]);
  await app.press("Use these settings");
  const applied = { classes: ["0", "ill"], threshold: 0.3, saved: { options: { beta: 0.5 }, style: { title: "Trial" } } };
  expect(await app.result()).toMatchObject({ ...applied, confusion_matrix: matrixAt(newer, 0.3) });
  await expect(app.offer).toHaveCount(0);

  await app.open(caseFile("basic-iris.csv"));
  await expect(app.offer).toHaveCount(0);
});

test("classes that were paired in one file are not paired in the mended one", async ({ app }) => {
  const classes = ["1", "2", "3"];
  const mended = multiclassRows(classes);
  await app.open(csvFile("off-by-one.csv", mended.map((row) => ({ ...row, prediction: row.prediction - 1 }))), "ask");
  await app.press("0 → 1, 1 → 2, 2 → 3");
  await app.expectCounts(labelMatrix(mended, classes));
  await app.open(csvFile("mended.csv", mended));
  expect((await app.result()).confusion_matrix).toEqual(labelMatrix(mended, classes));
  await expect(app.offer).toContainText("0 → 1, 1 → 2, 2 → 3");
  await app.press("Do not use them");
  await expect(app.offer).toHaveCount(0);
});

test("a link's page shows the link's confidence level, and the next file has none of its options", async ({ app, page }) => {
  await app.open(csvFile("trial.csv", rows));
  await app.choose("Confidence level", "99%", await app.menu("Options"));
  await app.type("β of F-beta", 3);
  const link = await app.link();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await app.visit(link, "ready");
  await expect(app.headline).toContainText("99% CI");
  await app.expectChosen("Confidence level", "99%", await app.menu("Options"));

  await app.open(csvFile("own.csv", newer));
  expect(await app.result()).toMatchObject({ confidence_level: "95%", saved: { options: { beta: 2 } } });
  await app.expectChosen("Confidence level", "95%", await app.menu("Options"));
});

test("the most confused classes do not stick to the next file, and can always be undone", async ({ app }) => {
  const drawn = async () => new Set(textsOf(await app.svg()).filter((text) => /^class \d+$/.test(text))).size;
  await app.open(csvFile("many.csv", multiclassRows(classNames(20))));
  await app.choose("Classes shown", "5 most confused");
  expect(await drawn()).toBe(5);
  await app.open(csvFile("few.csv", multiclassRows(classNames(8))));
  expect(await drawn()).toBe(8);
  await app.press("Use these settings");
  expect(await drawn()).toBe(5);
  await app.list("Classes shown").selectOption({ index: 0 });
  expect(await drawn()).toBe(8);
});

test("switching language keeps the chart, the tab and the sort", async ({ app }) => {
  await app.open(csvFile("model.csv", rows));
  await app.press("ROC");
  await app.press("Recall", app.report);
  const chart = await app.picture(app.curves);
  await app.press("中文");
  await expect(app.button("ROC")).toHaveAttribute("aria-pressed", "true");
  await expect(app.report.locator("[aria-sort]")).toContainText("召回率");
  await app.press("English");
  expect(await app.picture(app.curves)).toBe(chart);
});
