import { expect, test } from "./support/app.js";
import { binaryRows, caseFile, csvFile, matrixAt, multiclassRows, parseCsv, sampleFile } from "./support/data.js";
import { describePng, inspectPixels } from "./support/png.js";
import { textsOf } from "./support/svg.js";

const WHITE = [255, 255, 255, 255];

test("a PNG has the chosen width and dpi, and is on white even from the dark theme", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open(caseFile("basic-binary.csv"));
  const png = await app.save("Save", "Save PNG", app.matrix);
  expect(png.name).toBe("basic-binary-confusion-matrix.png");
  expect(describePng(png.buffer)).toMatchObject({ width: 2000, dpi: 300 });
  const { corner, inked } = await inspectPixels(page, png.buffer);
  expect(corner).toEqual(WHITE);
  expect(inked).toBeGreaterThan(0.2);

  const menu = await app.menu("Save", app.curves);
  await app.press("mm", menu);
  await app.type("Width", 127, menu);
  await app.type("dpi", 200, menu);
  await app.tick("On white").uncheck();
  const { buffer } = await app.save("Save", "Save PNG", app.curves);
  expect(describePng(buffer)).toMatchObject({ width: 1000, dpi: 200 });
  expect((await inspectPixels(page, buffer)).corner).not.toEqual(WHITE);
  expect(String(await app.svg())).toContain('width="127mm"');
});

test("figures and the summary card go to the clipboard and to files", async ({ app }) => {
  await app.open(caseFile("basic-binary.csv"));
  for (const card of [app.matrix, app.curves]) {
    expect(describePng((await app.copy(app.button("Copy image", card)))["image/png"]).width).toBe(2000);
  }
  const copied = describePng((await app.copy(app.button("Copy summary card", await app.menu("Export"))))["image/png"]);
  expect(describePng((await app.save("Export", "Save summary card as PNG")).buffer)).toEqual({ ...copied, dpi: 300 });
  const texts = textsOf((await app.save("Export", "Save summary card as SVG")).buffer);
  expect(texts).toEqual(expect.arrayContaining(["Accuracy", "0.830", "True label", "Recall"]));
});

test("an SVG has real text and follows the style, which is remembered until it is reset", async ({ app, page }) => {
  await app.open(caseFile("basic-iris.csv"));
  const plain = await app.svg();
  expect(textsOf(plain)).toEqual(expect.arrayContaining(["basic-iris", "True label", "Predicted label", "setosa", "18"]));
  await app.menu("Style");
  await app.type("Truth axis", "Species");
  await app.tick("Show title").uncheck();
  await app.choose("Typeface", "Serif (Times)");
  const styled = await app.svg();
  expect(textsOf(styled)).toContain("Species");
  expect(textsOf(styled)).not.toContain("basic-iris");

  await app.visit();
  await app.open(caseFile("basic-iris.csv"));
  expect(String(await app.svg())).toContain("Times New Roman");
  await app.press("Reset style", await app.menu("Style"));
  await page.keyboard.press("Escape");
  expect(String(await app.svg())).toBe(String(plain));
});

test("the report is copied in each format and saved as CSV", async ({ app }) => {
  await app.open(caseFile("basic-four-rows.csv"));
  const copyAs = async (format) => app.copy(app.button(format, await app.menu("Copy as")));
  const textAs = async (format) => String((await copyAs(format))["text/plain"]);
  expect(await textAs("classification_report")).toBe(`              precision    recall  f1-score   support

           0      0.667     1.000     0.800         2
           1      1.000     0.500     0.667         2

    accuracy                          0.750         4
   macro avg      0.833     0.750     0.733         4
weighted avg      0.833     0.750     0.733         4
`);
  expect(await textAs("Markdown")).toContain("| 0 | 0.667 | 1.000 | 0.800 | 0.500 | 2 |");
  expect(await textAs("LaTeX")).toMatch(/\\toprule.*\\midrule\n0 & 0\.667 & 1\.000 & 0\.800 & 0\.500 & 2 \\\\.*\\bottomrule/s);
  const table = await copyAs("Table for Word or Excel");
  expect(String(table["text/plain"])).toContain("0\t0.667\t1.000\t0.800\t0.500\t2\n");
  expect(String(table["text/html"])).toMatch(/<table.*border-top:\s?1\.5pt solid.*>0\.667<\/td>/s);
  const [first] = parseCsv((await app.save("Copy as", "Save as CSV")).buffer);
  expect(Number(first.Precision)).toBe(2 / 3);
});

test("the curve's CSV has a point for each distinct score of a positive row", async ({ app }) => {
  const rows = binaryRows(100);
  await app.open(csvFile("model.csv", rows));
  const points = parseCsv((await app.save("Export", "Save curve points as CSV")).buffer);
  expect(points).toHaveLength(new Set(rows.filter((row) => row.y_true).map((row) => row.y_score)).size);
  for (const { threshold, precision, recall } of points) {
    const [[, fp], [fn, tp]] = matrixAt(rows, Number(threshold));
    expect([precision, recall].map(Number)).toEqual([tp / (tp + fp), tp / (tp + fn)]);
  }
});

test("the JSON export, dropped back in, shows the same matrix and report", async ({ app }) => {
  for (const name of ["breast-cancer.csv", "digit-traits.csv"]) {
    await app.open(sampleFile(name));
    await app.type("Threshold", 0.3);
    const file = await app.save("Export", "Export JSON");
    const [counts, report] = [await app.counts(), await app.table("Per-class report")];
    await app.visit();
    await app.open(file);
    await app.expectCounts(counts);
    expect((await app.table("Per-class report")).map((cells) => cells.slice(1))).toEqual(report.map((cells) => cells.slice(1)));
  }
});

test("the matrix's CSV, dropped back in, shows the same matrix", async ({ app }) => {
  for (const name of ["saved-gbk.csv", "label-markup.csv", "label-blank-predictions.csv"]) {
    await app.open(caseFile(name));
    const { classes, confusion_matrix, unanswered } = await app.result();
    await app.open(await app.save("Export", "Save matrix as CSV"));
    expect(await app.result()).toMatchObject({ classes, confusion_matrix, unanswered });
  }
});

test("class names stay text on the page and in every export", async ({ app, page }) => {
  const names = ["<b>bold</b>", "=1+1", "a|b & 5%_c"];
  await app.open(csvFile("names.csv", multiclassRows(names)));
  await expect(app.button(names[0], app.report)).toBeVisible();
  await expect(page.locator("b")).toHaveCount(0);
  expect(textsOf(await app.svg())).toEqual(expect.arrayContaining(names));
  expect(String((await app.save("Export", "Save matrix as CSV")).buffer)).not.toMatch(/(^|,)"?=/m);
  const copyAs = async (format) => app.copy(app.button(format, await app.menu("Copy as")));
  const table = await copyAs("Table for Word or Excel");
  expect(String(table["text/html"])).toContain("&lt;b&gt;bold");
  expect(String(table["text/plain"])).not.toMatch(/^"?=/m);
  expect(String((await copyAs("LaTeX"))["text/plain"])).toContain("\\& 5\\%\\_c");
  expect(String((await copyAs("Markdown"))["text/plain"])).toContain("a\\|b");
});
