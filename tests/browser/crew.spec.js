// What only a browser does: several workers on one file, and the browser's own Unicode tables.
import { writeFile } from "node:fs/promises";
import { expect, test } from "./support/app.js";
import { classNames, csvFile, labelMatrix, multiclassRows, textFile, withScores } from "./support/data.js";

/** The share of pairs that are rightly ranked, with ties at half. */
function rocAuc(rows, name) {
  const tied = new Map(rows.map((row) => [row[`prob_${name}`], []]));
  rows.forEach((row) => tied.get(row[`prob_${name}`]).push(row));
  let [negatives, beaten] = [0, 0];
  for (const score of [...tied.keys()].sort((a, b) => a - b)) {
    const hits = tied.get(score).filter((row) => row.label === name).length;
    const misses = tied.get(score).length - hits;
    beaten += hits * (negatives + misses / 2);
    negatives += misses;
  }
  return beaten / negatives / (rows.length - negatives);
}

const names = classNames(8);
const rows = withScores(multiclassRows(names, 15_000), names);

for (const [name, content, canStream] of [
  ["large.csv", () => csvFile("", rows).buffer, true],
  ["large.jsonl", () => rows.map((row) => JSON.stringify(row)).join("\n"), true],
  ["unstreamed.csv", () => csvFile("", rows).buffer, false],
]) {
  test(`${name} is read and sorted by several workers to the same numbers`, async ({ app, page }) => {
    const path = test.info().outputPath(name);
    await writeFile(path, content());
    // As in Safari before 26.4: the workers' scripts are blobs, so the reader is taken away at their start.
    if (!canStream) {
      await page.addInitScript(() => {
        window.Blob = class extends Blob {
          constructor(parts, options) {
            super(options?.type === "text/javascript" ? ["delete self.ReadableStreamBYOBReader;", ...parts] : parts, options);
          }
        };
      });
    }
    await app.visit();
    await app.open(path);
    const result = await app.result();
    expect(result.confusion_matrix).toEqual(labelMatrix(rows, names));
    expect(result.per_class.map((each) => each.roc_auc)).toEqual(names.map((each) => expect.closeTo(rocAuc(rows, each), 12)));
    expect(await page.workers()[0].evaluate(() => "ReadableStreamBYOBReader" in self)).toBe(canStream);
  });
}

test("full-width digits and decomposed accents are the plain ones", async ({ app }) => {
  await app.open(textFile("typed.csv", "label,prediction,prob_café\ncafé,cafe\u0301,０．９\ntea,tea,0.2\ntea,café,0.7\ncafé,ｔｅａ,0.4\n"));
  expect(await app.result()).toMatchObject({ classes: ["café", "tea"], confusion_matrix: [[1, 1], [1, 1]], overall: { roc_auc: 0.75 } });
});
