// What the page shows while a worker has yet to answer.
import { expect, test } from "./support/app.js";
import { binaryRows, csvFile, matrixAt } from "./support/data.js";
import { holdReplies } from "./support/workers.js";

const rows = binaryRows(300).map((row, at) => ({ id: `case-${at}`, ...row, site: at % 2 ? "Leeds" : "Lyon" }));
const model = csvFile("model.csv", rows);

let replies;

test.beforeEach(async ({ app, page }) => {
  replies = await holdReplies(page);
  await app.open(model);
});

test("slices are never shown or copied beside results that they were not computed for", async ({ app, page }) => {
  await app.press("Slices");
  const before = await app.table("Slices");
  await replies.hold();
  await app.field("Threshold").fill("0.3");
  await app.field("Threshold").blur();
  await replies.releaseAnswer();
  await app.expectCounts(matrixAt(rows, 0.3));
  await app.expectState("busy");
  await expect(page.getByRole("group", { name: "Slices" })).toHaveCount(0);
  await expect(app.button("Copy table")).toHaveCount(0);
  await replies.release();
  await app.expectState("ready");
  expect(await app.table("Slices")).not.toEqual(before);

  await app.open(csvFile("other.csv", rows.map((row) => ({ ...row, site: row.site === "Lyon" ? "Oslo" : "Bern" }))));
  await expect(app.report).not.toContainText("Lyon");
  await app.press("Slices");
  expect(String((await app.copy(app.button("Copy table")))["text/plain"])).toContain("Oslo");
});

test("Cancel puts the bar back as it was", async ({ app }) => {
  await replies.hold();
  await app.list("Prediction").selectOption({ label: "site" });
  await app.press("Cancel");
  await app.expectChosen("Prediction", "y_pred");
  await replies.release();
  await app.type("Threshold", 0.3);
  expect(await app.result()).toMatchObject({ source: { prediction: ["y_pred"] }, confusion_matrix: matrixAt(rows, 0.3) });
});

const WAITS = {
  "Writing the export": async (app) => app.button("Export JSON", await app.menu("Export")).click(),
  "Comparing the models": (app) => app.button("Compare").click(),
  "Working out the slices": (app) => app.button("Slices").click(),
  "Finding the rows": (app) => app.button("See the mistakes").click(),
  "Working…": (app) => app.button("Best F1").click(),
};

for (const [sign, start] of Object.entries(WAITS)) {
  test(`“${sign}” has progress and Cancel, after which the page works on`, async ({ app, page }) => {
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await replies.hold();
    await start(app);
    await expect(app.wait).toContainText(sign);
    await expect(app.wait.getByRole("progressbar")).toBeVisible();
    await app.press("Cancel");
    await replies.release();
    await app.expectState("ready");
    await expect(app.wait).toHaveCount(0);
    await expect(app.dialog).toHaveCount(0);
    await app.expectCounts(matrixAt(rows, 0.5));
    await app.type("Threshold", 0.3);
    await app.expectCounts(matrixAt(rows, 0.3));
    expect(downloads).toEqual([]);
  });
}

test("a cancelled table can be asked for again", async ({ app }) => {
  await replies.hold();
  await app.button("Slices").click();
  await app.press("Cancel");
  await replies.release();
  await app.press("Try again");
  await expect(app.report.getByRole("rowheader", { name: "Leeds" })).toBeVisible();
});

test("a wait that starts in a dialog can be cancelled there", async ({ app }) => {
  await app.press("See the mistakes");
  await replies.hold();
  await app.button("Save as CSV", app.dialog).click();
  await app.press("Cancel", app.dialog);
  await replies.release();
  await app.press("Next page", app.dialog);
  await expect(app.dialog).toContainText("26–");
});
