import { expect, test } from "./support/app.js";
import { binaryRows, csvFile, parseCsv, sampleFile } from "./support/data.js";

const rows = binaryRows(1000).map((row, at) => ({ id: `case-${at}`, ...row }));

test("a click on a cell lists its rows, the most confident first, by pages and as CSV", async ({ app }) => {
  const inFileOrder = rows.filter((row) => row.y_true === 0 && row.y_pred === 1);
  const expected = inFileOrder.toSorted((a, b) => b.y_score - a.y_score);
  await app.open(csvFile("model.csv", rows));
  const { width, height } = await app.cells.boundingBox();
  await app.cells.click({ position: { x: width * 0.6, y: height * 0.3 } });
  await expect(app.dialog).toHaveAccessibleName("True 0, predicted 1");
  await expect(app.dialog).toContainText(`${expected.length} rows, the most confident first`);
  const firstPage = await app.table("Rows");
  const [line, , ...cells] = firstPage[0];
  expect(Number(line)).toBe(rows.indexOf(expected[0]) + 2);
  expect(cells).toEqual(Object.values(expected[0]).map(String));
  await app.press("Next page", app.dialog);
  expect((await app.table("Rows"))[0]).toContain(expected[firstPage.length].id);
  const saved = parseCsv((await app.download(app.button("Save as CSV", app.dialog))).buffer);
  expect(saved.map((row) => row.id)).toEqual(inFileOrder.map((row) => row.id));
});

test("the FN count leads to the rows missed at the threshold", async ({ app }) => {
  const missed = rows.filter((row) => row.y_true === 1 && row.y_score < 0.35).toSorted((a, b) => a.y_score - b.y_score);
  await app.open(csvFile("model.csv", rows));
  await app.type("Threshold", 0.35);
  await app.press(`FN ${missed.length}`);
  expect((await app.table("Rows")).map((cells) => cells[2])).toEqual(missed.map((row) => row.id));
});

test("a notice leads to its rows", async ({ app }) => {
  await app.open(csvFile("gaps.csv", rows.with(12, { ...rows[12], y_true: "" })));
  await expect(app.notices).toContainText("1 row has no true label and was left out (line 14).");
  await app.press("Show rows");
  await expect(app.dialog.locator("tbody tr")).toHaveText([/^14.*case-12/]);
});

test("the digits sample's mistakes start with the likeliest labelling errors", async ({ app }) => {
  const file = sampleFile("digits.csv");
  const sureness = (row) => row[`prob_${row.prediction}`];
  const mistakes = parseCsv(file.buffer).filter((row) => row.label !== row.prediction).toSorted((a, b) => sureness(b) - sureness(a));
  await app.open(file);
  await app.press("See the mistakes");
  expect((await app.table("Rows")).slice(0, 10).map((cells) => cells[2])).toEqual(mistakes.slice(0, 10).map((row) => row.id));
});
