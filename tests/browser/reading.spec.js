import { expect, test } from "./support/app.js";
import { caseFile, csvFile, labelMatrix, matrixOf, multiclassRows, parseCsv, textFile } from "./support/data.js";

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
  await app.press("Pair them so");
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
  await app.press("Bottom right (35), as in scikit-learn");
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

test("a newer file with the same columns keeps the choices, and one with others does not", async ({ app }) => {
  await app.open(csvFile("monday.csv", rows));
  await app.press("How this file was read");
  await app.press("Swap truth and prediction");
  await app.type("New name for owl", "tawny owl");

  const newer = multiclassRows(classes, 30);
  await app.open(csvFile("tuesday.csv", newer));
  expect(await app.result()).toMatchObject({ classes: ["cat", "dog", "tawny owl"], confusion_matrix: transposed(labelMatrix(newer, classes)) });

  await app.open(csvFile("other.csv", newer.map((row) => ({ actual: row.label, predicted: row.prediction }))));
  expect(await app.result()).toMatchObject({ classes, confusion_matrix: labelMatrix(newer, classes) });
});

test("a notice's remedy undoes what was done", async ({ app }) => {
  await app.open(csvFile("answers.csv", [...rows, { label: "cat", prediction: "Cat." }]));
  await expect(app.notices).toContainText("“Cat.” was read as “cat” in 1 row (line 62)");
  await app.press("Keep them apart");
  expect((await app.result()).classes).toContain("Cat.");
});
