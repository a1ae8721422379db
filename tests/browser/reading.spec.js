import { expect, test } from "./support/app.js";
import { binaryRows, caseFile, csvFile, labelMatrix, matrixAt, matrixOf, multiclassRows, parseCsv, textFile } from "./support/data.js";

const classes = ["cat", "dog", "owl"];
const rows = multiclassRows(classes);
const transposed = (matrix) => matrix.map((_, column) => matrix.map((row) => row[column]));

test("a score of no known class is asked about, beside the first rows", async ({ app }) => {
  await app.open(caseFile("score-whose.csv"), "ask");
  await expect(app.message).toContainText("which class “prob” belongs to");
  expect((await app.table("First rows"))[0]).toEqual(["2", "urban", "0.1405"]);
  await app.press("Higher for urban");
  expect(await app.result()).toMatchObject({ positive: "urban", threshold: 0.5 });
});

test("predictions in another vocabulary are paired by the user", async ({ app }) => {
  const file = caseFile("label-other-vocabulary.csv");
  const other = parseCsv(file.buffer).find((row) => row.prediction !== "kept").prediction;
  await app.open(file, "ask");
  await app.choose("kept →", "0");
  await app.choose(`${other} →`, "1");
  await app.press("Show results");
  await app.expectCounts(matrixOf(parseCsv(file.buffer), [0, 1], (row) => Number(row.label), (row) => Number(row.prediction === other)));
});

test("columns that cannot be told are chosen by the user", async ({ app }) => {
  const unnamed = rows.map(({ label, prediction }, at) => ({ north: rows[(at * 7) % 60].prediction, east: label, south: prediction }));
  await app.open(csvFile("unnamed.csv", unnamed), "ask");
  await app.choose("Truth", "east");
  await app.choose("Prediction", "south");
  await app.press("Show results");
  await app.expectCounts(labelMatrix(rows, classes));
});

test("a 2×2 matrix with no labels asks which cell is TP", async ({ app }) => {
  await app.open(textFile("matrix.txt", "[[50 10]\n [ 5 35]]"), "ask");
  await app.press("Bottom right, as in scikit-learn");
  const { per_class, positive } = await app.result();
  expect(per_class.find((each) => each.class === positive)).toMatchObject({ tp: 35, fp: 10, fn: 5, tn: 50 });
});

test("closing a question brings the earlier results back", async ({ app }) => {
  await app.open(csvFile("animals.csv", rows));
  await app.open(caseFile("bad-no-predictions.csv"), "ask");
  await app.press("Close");
  await app.expectState("ready");
  await app.expectCounts(labelMatrix(rows, classes));
});

test("the panel swaps, renames, merges and unlabels", async ({ app }) => {
  const matrix = labelMatrix(rows, classes);
  await app.open(csvFile("animals.csv", rows));
  await app.press("How this file was read");
  await app.press("Swap truth and prediction");
  await app.expectCounts(transposed(matrix));
  await app.press("Forget my changes");
  await app.expectCounts(matrix);

  await app.type("New name for cat", "pet");
  await app.type("New name for dog", "pet");
  const merged = (name) => (name === "owl" ? name : "pet");
  await app.expectCounts(matrixOf(rows, ["pet", "owl"], (row) => merged(row.label), (row) => merged(row.prediction)));
  await app.tick("Treat owl as unlabelled").click();
  expect((await app.result()).rows).toEqual({ read: 60, used: 40 });
});

test("the panel names ids from a pasted list, and changes a column's role", async ({ app }) => {
  await app.open(csvFile("ids.csv", multiclassRows(["0", "1", "2"]).map((row, at) => ({ ...row, area: 1 + (at % 7) }))));
  await app.press("How this file was read");
  await app.type("Paste all names, in order or for ids 0, 1, 2…", "['ant', 'bee', 'fly']");
  expect((await app.result()).classes).toEqual(["ant", "bee", "fly"]);
  await app.choose("Role of area", "Sample weight");
  await expect(app.reading).toContainText("weighted by area");
});

test("the panel changes the encoding and the header line", async ({ app }) => {
  await app.open(textFile("accents.csv", "label,prediction\ntruth,guess\nthé,thé\ncafé,thé\ncafé,café\n"));
  await app.press("How this file was read");
  await app.type("Header line (0 for none)", 2);
  expect(await app.result()).toMatchObject({ classes: ["café", "thé"], source: { truth: ["truth"] } });
  await app.choose("Encoding", "windows-1252");
  expect((await app.result()).classes).toEqual(["cafÃ©", "thÃ©"]);
});

test("a notice's remedy undoes what was done", async ({ app }) => {
  await app.open(csvFile("answers.csv", [...rows, { label: "cat", prediction: "Cat." }]));
  await expect(app.notices).toContainText("“Cat.” was read as “cat” in 1 row (line 62)");
  await app.press("Keep them apart");
  expect((await app.result()).classes).toContain("Cat.");
});

test("each card of a question has the matrix that its answer gives", async ({ app, page }) => {
  await app.open(caseFile("score-whose.csv"), "ask");
  const card = page.getByRole("listitem").filter({ hasText: "Higher for urban" });
  const promised = await card.locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent))));
  await expect(card).toContainText(`${promised[0][0] + promised[1][1]} of ${promised.flat().reduce((sum, each) => sum + each)} rows right`);
  // Anywhere on the card will do.
  await card.click();
  await app.expectCounts(promised);
});

test("a second column set to Truth takes the place of the first", async ({ app }) => {
  const reviewed = rows.map((row, at) => ({ ...row, second_look: at % 5 ? row.label : "owl" }));
  await app.open(csvFile("reviewed.csv", reviewed));
  await app.press("How this file was read");
  await app.choose("Role of second_look", "Truth");
  await app.expectCounts(matrixOf(reviewed, classes, (row) => row.second_look, (row) => row.prediction));
  await app.expectChosen("Role of label", "Not used");
});

test("a 0/1 column for each label is built one column at a time", async ({ app }) => {
  const flags = binaryRows(40).map(({ y_true, y_pred }, at) => ({ y_true, y_pred, east: Number(at % 3 === 0), west: Number(at % 6 === 0) }));
  await app.open(csvFile("flags.csv", flags));
  await app.press("How this file was read");
  await app.choose("Role of east", "Truth, of one more label");
  await expect(app.panel).toContainText("Each label needs a true column");
  await app.expectState("ready");
  await app.choose("Role of west", "Prediction");
  expect(await app.result()).toMatchObject({ task: "multilabel", source: { truth: ["y_true", "east"], prediction: ["y_pred", "west"] } });
});

test("the columns that files are joined on can be changed", async ({ app }) => {
  const truths = rows.map(({ label }, at) => ({ id: `n${at}`, code: `c${at}`, label }));
  const answers = rows.map(({ prediction }, at) => ({ id: `n${(at + 1) % 60}`, scan: `c${at}`, prediction }));
  await app.open([csvFile("solution.csv", truths), csvFile("submission.csv", answers)], /ready|ask/);
  await app.button("How this file was read").or(app.button("Change how the file is read")).click();
  await app.choose("Id in solution.csv", "code");
  await app.choose("Id in submission.csv", "scan");
  await app.press("Pair the rows so");
  await app.expectCounts(labelMatrix(rows, classes));
  await expect(app.reading).toContainText("joined on code");
});

test("quotation marks can be made ordinary characters", async ({ app }) => {
  await app.open(textFile("notes.csv", 'note,label,prediction\n"so,cat,cat\nit goes",dog,dog\nwell,cat,dog\nfine,cat,cat\n'));
  await app.press("How this file was read");
  await app.choose("Quotation marks", "Enclose cells");
  await app.expectCounts([[1, 1], [0, 1]]);
  await app.choose("Quotation marks", "Are ordinary characters");
  await app.expectCounts([[2, 1], [0, 1]]);
});

test("the truth can be a part of a path, and the prediction the end of a text", async ({ app }) => {
  const wordy = rows.map((row, at) => ({ ...row, image: `val/${row.prediction}/${at}.jpg`, reply: `Row ${at} is hard. The answer is ${row.label}` }));
  await app.open(csvFile("wordy.csv", wordy));
  await app.press("How this file was read");
  for (const [role, column, choose] of [
    ["Truth", "image", () => app.list("The truth is").first().selectOption({ label: "the folder" })],
    ["Prediction", "reply", () => app.tick("The prediction is the answer at the end of the text").first().click()],
  ]) {
    await app.choose(`Role of ${column}`, role, app.panel);
    // The whole cells are no labels, and the page may say so before it is told which part is.
    if (await app.message.count()) await app.press("Change how the file is read");
    await choose();
    await app.settled();
  }
  await app.expectCounts(transposed(labelMatrix(rows, classes)));
});

test("the panel says why a column is not used", async ({ app }) => {
  await app.open(csvFile("marked.csv", rows.map((row) => ({ ...row, correct: Number(row.label === row.prediction) }))));
  await app.press("How this file was read");
  await expect(app.panel).toContainText("correct: marks rows right or wrong");
});

test("a legacy encoding is shown in the bar, and changed there", async ({ app }) => {
  await app.open({ name: "old.csv", mimeType: "", buffer: Buffer.from("label,prediction\nthé,thé\ncafé,thé\ncafé,café\n", "latin1") });
  await app.choose("Encoding", "windows-1251", app.reading);
  expect((await app.result()).classes).toEqual(["cafй", "thй"]);
  await app.open(csvFile("new.csv", rows));
  await expect(app.list("Encoding")).toHaveCount(0);
});

test("ranges of a continuous file can be given one name", async ({ app }) => {
  await app.open(caseFile("score-regression.csv"), "ask");
  await app.type("Cut-off 1", 17);
  await app.press("Add a cut-off");
  await app.type("Cut-off 2", 25);
  await app.press("Show results");
  const { classes: ranges, confusion_matrix } = await app.result();
  await app.press("How this file was read");
  for (const range of ranges.slice(1)) await app.type(`New name for ${range}`, "high");
  const merged = await app.result();
  expect(merged.classes).toEqual([ranges[0], "high"]);
  expect(merged.confusion_matrix[0]).toEqual([confusion_matrix[0][0], confusion_matrix[0][1] + confusion_matrix[0][2]]);
});

test("pasting too few names keeps the earlier ones", async ({ app }) => {
  await app.open(csvFile("animals.csv", rows));
  await app.press("How this file was read");
  await app.type("New name for owl", "tawny owl");
  await app.type("Paste all names, in order or for ids 0, 1, 2…", "kitten\npuppy");
  expect((await app.result()).classes).toEqual(["kitten", "puppy", "tawny owl"]);
});

test("a rename changes no number, and the positive class is chosen by its new name", async ({ app }) => {
  const scored = binaryRows(100);
  await app.open(csvFile("model.csv", scored));
  await app.type("Threshold", 0.3);
  await app.press("How this file was read");
  await app.type("New name for 1", "affected");
  await app.type("New name for 0", "well");
  expect(await app.result()).toMatchObject({ positive: "affected", threshold: 0.3, confusion_matrix: matrixAt(scored, 0.3) });
  await app.choose("Positive", "well");
  expect((await app.result()).positive).toBe("well");
});

test("one class order serves weighted kappa, the report and the exports, and an arrangement only the heatmap", async ({ app }) => {
  const grades = ["pale", "amber", "dark"];
  const graded = [...multiclassRows(grades), ...Array(9).fill({ label: "dark", prediction: "amber" })];
  const matrix = labelMatrix(graded, grades);
  const sum = (cell) => matrix.flatMap((row, i) => row.map((_, j) => (i - j) ** 2 * cell(i, j))).reduce((a, b) => a + b);
  const margin = (side, at) => graded.filter((row) => row[side] === grades[at]).length;
  const kappa = 1 - sum((i, j) => matrix[i][j]) / sum((i, j) => (margin("label", i) * margin("prediction", j)) / graded.length);
  await app.open(csvFile("grades.csv", graded));
  await app.choose("Order", "As in the file", await app.menu("Style"));
  expect((await app.result()).classes).toEqual(grades);
  await app.choose("Order", "Typed list", await app.menu("Style"));
  await app.page.locator(".popover.style textarea").fill("dark\namber\nbeige\npale");
  await app.page.locator(".popover.style textarea").blur();
  await expect(app.toast).toHaveText("No class is named beige.");
  await app.choose("Order", "By recall");
  const result = await app.result();
  expect(result.classes).toEqual(grades.toReversed());
  expect(result.overall.kappa_quadratic).toBeCloseTo(kappa, 9);
  expect((await app.table("Per-class report")).slice(0, 3).map(([name]) => name)).toEqual(grades.toReversed());
});
