import { fileURLToPath } from "node:url";
import { expect, expectAnswers, test } from "./support/app.js";
import { answersFor, binaryRows, caseFile, csvFile, matrixAt } from "./support/data.js";

const casePath = (name) => fileURLToPath(new URL(`../cases/${name}`, import.meta.url));

test("a file dropped anywhere opens, on the empty page and over results", async ({ app }) => {
  await app.visit();
  await app.drop(casePath("basic-binary.csv"));
  await app.expectState("ready");
  expectAnswers(await app.result(), answersFor("basic-binary.csv"));
  await expect(app.slider).toBeVisible();

  await app.drop(casePath("basic-iris.csv"));
  await app.expectCounts(answersFor("basic-iris.csv").confusion_matrix);
  await expect(app.slider).toHaveCount(0);
  await expect(app.curves).toContainText("No scores, so no curve");
});

test("each sample opens in one click", async ({ app }) => {
  await app.visit();
  await app.press("Breast cancer · binary");
  expect(await app.result()).toMatchObject({ task: "binary", positive: "malignant", rows: { used: 569 } });
  await app.press("Handwritten digits · 10 classes", await app.menu("Other data"));
  expect(await app.result()).toMatchObject({ task: "multiclass", rows: { used: 599 } });
  await app.press("Digit traits · multilabel", await app.menu("Other data"));
  expect(await app.result()).toMatchObject({ task: "multilabel", rows: { used: 400 } });
});

test("workbooks, gzip, other encodings and pairs of files give scikit-learn's answers", async ({ app }) => {
  const drops = [
    ["basic-multiclass.xlsx"],
    ["saved-gzip.csv.gz"],
    ["saved-gbk.csv"],
    ["saved-utf16.txt"],
    ["tool-hugging-face.jsonl"],
    ["saved-solution.csv", "saved-submission.csv"],
    ["tool-spark-part-00000.csv", "tool-spark-part-00001.csv"],
  ];
  for (const names of drops) {
    await test.step(names[0], async () => {
      await app.open(names.map(caseFile));
      expectAnswers(await app.result(), answersFor(names[0]));
    });
  }
});

test("a file large enough for several workers is counted whole", async ({ app }) => {
  const rows = binaryRows(600_000).map((row, at) => ({ id: `image-${at}.png`, ...row }));
  await app.open(csvFile("large.csv", rows));
  await app.expectCounts(matrixAt(rows, 0.5));
});

test("Ctrl+V opens spreadsheet cells", async ({ app, page }) => {
  await app.visit();
  await page.evaluate(() => navigator.clipboard.writeText("label\tprediction\ncat\tcat\ncat\tdog\ndog\tdog\ndog\tdog\n"));
  await page.keyboard.press("ControlOrMeta+V");
  await app.expectCounts([[1, 1], [0, 2]]);
});

test("the paste box takes Python lists", async ({ app }) => {
  await app.visit();
  await app.press("Paste or type");
  await app.dialog.getByRole("textbox").fill("y_true = [1, 0, 1, 1, 0]\ny_pred = [1, 0, 0, 1, 0]");
  await app.press("Show results");
  await app.expectCounts([[2, 0], [1, 2]]);
  await expect(app.dialog).toBeHidden();
});

test("TP, FN, FP and TN can be typed, with Tab between them", async ({ app, page }) => {
  await app.visit();
  await app.press("Type counts");
  await app.field("TP").click();
  await page.keyboard.type("40");
  await page.keyboard.press("Tab");
  await page.keyboard.type("10");
  await app.type("FP", 5);
  await app.field("TN").fill("45");
  await app.press("Show results");
  const result = await app.result();
  expect(result).toMatchObject({ positive: "Positive", confusion_matrix: [[40, 10], [5, 45]] });
  expect(result.per_class[0]).toMatchObject({ recall: 0.8, specificity: 0.9 });
});

test("a larger grid of counts can be typed, with its own names", async ({ app }) => {
  await app.visit();
  await app.press("Type counts");
  await app.choose("Number of classes", "3");
  await app.type("Name of class 1", "owl");
  await app.type("True owl, predicted owl", 7);
  await app.type("True B, predicted C", 2);
  await app.type("True C, predicted C", 4);
  await app.press("Show results");
  expect(await app.result()).toMatchObject({ classes: ["owl", "B", "C"], confusion_matrix: [[7, 0, 0], [0, 0, 2], [0, 0, 4]] });
});

test("a refused file is named with its cause, and the results stay and still work", async ({ app }) => {
  const rows = binaryRows(200);
  await app.open(csvFile("good.csv", rows));
  const causes = {
    "bad-empty.csv": "empty",
    "bad-header-only.csv": "no rows",
    "bad-picture.csv": "image",
    "bad-cut-short.xlsx": "damaged",
    "bad-open-quote.csv": "line 21",
  };
  for (const [name, cause] of Object.entries(causes)) {
    await app.open(caseFile(name), "error");
    await expect(app.message).toHaveText(new RegExp(`^${name}: .*${cause}`));
    await app.expectCounts(matrixAt(rows, 0.5));
  }
  await app.press("Close");
  await app.expectState("ready");
  await app.type("Threshold", 0.3);
  await app.expectCounts(matrixAt(rows, 0.3));
});

test("Ctrl+V goes into the paste box, wherever the focus is", async ({ app, page }) => {
  const cells = "label\tprediction\ncat\tcat\ncat\tdog\ndog\tdog\n";
  await app.visit();
  await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
  await app.press("Paste or type");
  const box = app.dialog.getByRole("textbox");
  await expect(box).toBeFocused();
  await app.button("Close").focus();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(box).toHaveValue(cells);
  await app.expectState("empty");
  await app.press("Show results");
  await app.expectCounts([[1, 1], [0, 1]]);
});

test("a typed 1,000 is a thousand, and what is unclear stops the dialog", async ({ app }) => {
  await app.visit();
  await app.press("Type counts");
  await app.type("TP", "1,000");
  await app.type("TN", 45);
  for (const unclear of ["1.000", "1,2,3", "ten", "-4"]) {
    await app.field("FN").fill(unclear);
    await app.press("Show results");
    await expect(app.field("FN")).toHaveJSProperty("validationMessage", "Type a count, such as 1000 or 1,000.");
    await app.expectState("empty");
  }
  await app.field("FN").fill("0,5");
  await app.field("FN").press("Enter");
  await app.expectCounts([[1000, 0.5], [0, 45]]);
});

test("typed classes are taken as they stand, and two cannot share a name", async ({ app }) => {
  await app.visit();
  await app.press("Type counts");
  await app.choose("Number of classes", "3");
  for (const [at, name] of ["AML", "CML", "AML"].entries()) await app.type(`Name of class ${at + 1}`, name);
  await app.press("Show results");
  await expect(app.dialog.getByRole("alert")).toContainText("Two classes are named “AML”");
  await app.expectState("empty");
  await app.type("Name of class 3", "ALL");
  // The last row and column add up as totals would.
  const counts = [[5, 1, 6], [2, 7, 9], [7, 8, 15]];
  const names = ["AML", "CML", "ALL"];
  for (const [i, truth] of names.entries()) {
    for (const [j, predicted] of names.entries()) await app.type(`True ${truth}, predicted ${predicted}`, counts[i][j]);
  }
  await app.press("Show results");
  expect(await app.result()).toMatchObject({ classes: names, confusion_matrix: counts });
});

test("while the page downloads it shows its drop zone and progress, and then opens what was dropped", async ({ app, page, context }) => {
  let allow;
  const allowed = new Promise((resolve) => (allow = resolve));
  await page.route("**/page_bg.wasm", (route) => allowed.then(() => route.continue()));
  await page.goto(app.url);
  await expect(page.getByText("Drop a CSV or Excel file here")).toBeVisible();
  const share = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  await expect.poll(share).toBeGreaterThan(0);
  expect(await share()).toBeLessThan(1);

  const session = await context.newCDPSession(page);
  const drag = { x: 700, y: 500, data: { items: [], files: [casePath("basic-iris.csv")], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, ...drag });
  await expect(app.message).toHaveText("basic-iris.csv will open once Diagonal has started");
  allow();
  await app.expectCounts(answersFor("basic-iris.csv").confusion_matrix);
});
