import { appendFile, rm, writeFile } from "node:fs/promises";
import { expect, test } from "./support/app.js";
import { answersFor, binaryRows, caseFile, csvFile, matrixAt } from "./support/data.js";
import { holdReplies } from "./support/workers.js";

const rows = binaryRows(200);
const model = csvFile("model.csv", rows);
const iris = caseFile("basic-iris.csv");
const irisCounts = answersFor(iris.name).confusion_matrix;

async function crashWorkers(page) {
  const crash = () =>
    void setTimeout(() => {
      throw new WebAssembly.RuntimeError("crash");
    });
  // One worker's death ends the rest of its team, perhaps before their turn.
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(crash)));
}

test("of two drops, the last wins", async ({ app, page }) => {
  const replies = await holdReplies(page);
  await app.visit();
  await replies.hold();
  await app.open(model, "busy");
  await app.open(iris, "busy");
  await expect(page.getByText("Reading basic-iris.csv")).toBeVisible();
  await replies.release();
  await app.expectState("ready");
  expect(await app.result()).toMatchObject({ source: { files: [iris.name] }, confusion_matrix: irisCounts });
});

test("Cancel ends a load and leaves the earlier results working", async ({ app, page }) => {
  const replies = await holdReplies(page);
  await app.open(model);
  await replies.hold();
  await app.open(iris, "busy");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await replies.release();
  await app.type("Threshold", 0.3);
  await app.expectCounts(matrixAt(rows, 0.3));
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a worker that dies, in a load or after it, is reported, and the next file opens", async ({ app, page }) => {
  const replies = await holdReplies(page);
  await app.visit();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await replies.hold();
  await app.open(model, "busy");
  // By then its workers have started.
  await expect(app.wait).toBeVisible();
  await crashWorkers(page);
  await expect(app.message).toContainText("model.csv: The calculation stopped");
  await replies.release();

  await app.open(model);
  await crashWorkers(page);
  await expect(app.message).toContainText("The calculation stopped");
  // The next change has the file read again by a new worker.
  await app.type("Threshold", 0.3);
  await app.expectCounts(matrixAt(rows, 0.3));
  await app.open(iris);
  await app.expectCounts(irisCounts);
  expect(app.errors.splice(0).filter((error) => !error.includes("crash"))).toEqual([]);
});

for (const [fate, spoil] of Object.entries({ changed: (path) => appendFile(path, "1,1,0.9\n"), removed: rm })) {
  test(`a file ${fate} after the drop is reported when its rows are wanted`, async ({ app }, testInfo) => {
    const path = testInfo.outputPath("model.csv");
    const many = binaryRows(100_000);
    await writeFile(path, csvFile("model.csv", many).buffer);
    await app.open(path);
    await spoil(path);
    await app.press("See the mistakes");
    await expect(app.message).toContainText("changed, moved or removed");
    await app.type("Threshold", 0.3);
    await app.expectCounts(matrixAt(many, 0.3));
  });
}

test("with storage denied, the page works and forgets", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await app.open(iris);
  await app.press("Switch between light and dark");
  await expect(app.root).toHaveAttribute("data-theme", "dark");
  await app.visit();
  await expect(app.root).toHaveAttribute("data-theme", "light");
});

test("with the clipboard denied, the page suggests saving", async ({ app, context }) => {
  await context.clearPermissions();
  // Granting nothing denies everything.
  await context.grantPermissions([]);
  await app.open(iris);
  await app.press("Copy image");
  await expect(app.toast).toHaveText("The browser did not allow copying. Save it as a file instead.");
});

test("a browser without WebAssembly SIMD gets a plain message", async ({ app, page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await app.visit(app.url, "error");
  await expect(app.message).toContainText("needs WebAssembly with SIMD");
});

test("fifty loads in a row do not grow memory", async ({ app, page, context }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => (window.pageModule = await instantiate(...given));
  });
  const session = await context.newCDPSession(page);
  const files = [csvFile("model.csv", binaryRows(5000)), caseFile("basic-multiclass.csv")];
  const afterLoads = async (count) => {
    for (let load = 0; load < count; load++) await app.open(files[load % 2]);
    // The owner of the results, and a spare team.
    const team = await page.evaluate(() => Math.min(navigator.hardwareConcurrency, 8));
    await expect.poll(() => page.workers().length).toBe(1 + team);
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return { nodes, jsEventListeners, usedSize, wasm: await page.evaluate(() => window.pageModule.exports.memory.buffer.byteLength) };
  };
  const before = await afterLoads(10);
  const after = await afterLoads(40);
  for (const measure of Object.keys(before)) expect.soft(after[measure], measure).toBeLessThan(before[measure] * 1.25);
});
