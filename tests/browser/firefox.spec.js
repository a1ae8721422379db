// Playwright drives only its own build of Firefox; Puppeteer drives the one that people install.
import { readFile, writeFile } from "node:fs/promises";
import puppeteer from "puppeteer-core";
import { expect, test } from "./support/app.js";
import { binaryRows, csvFile, matrixAt } from "./support/data.js";
import { describePng, inspectPixels } from "./support/png.js";
import { OFFLINE_FILE } from "./support/site.js";

const PLACES = { "the site": (site) => site.url, "the offline file": () => OFFLINE_FILE };

let firefox, tab, errors;

const state = () => tab.evaluate(() => document.documentElement.dataset.state);
const element = async (selector) => (await tab.evaluateHandle((each) => document.querySelector(each), selector)).asElement();
const counts = () =>
  tab.evaluate(() => [...document.querySelectorAll(".spoken td")].map((cell) => Number(cell.textContent.replaceAll(",", ""))));

async function visit(url) {
  await tab.goto(url);
  await expect.poll(state).toBe("empty");
}

async function open(name, rows) {
  const path = test.info().outputPath(name);
  await writeFile(path, csvFile(name, rows).buffer);
  await (await element("[data-testid=file]")).uploadFile(path);
}

test.beforeAll(async () => {
  firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1440, height: 1000 },
  });
});

test.beforeEach(async () => {
  const context = await firefox.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath: test.info().outputPath() } });
  [tab, errors] = [await context.newPage(), []];
  tab.on("pageerror", (error) => errors.push(error.message));
  tab.on("console", (message) => message.type() === "error" && errors.push(message.text()));
});

test.afterEach(async () => {
  await tab.browserContext().close();
  expect(errors, "console errors").toEqual([]);
});

test.afterAll(() => firefox?.close());

for (const [place, addressOf] of Object.entries(PLACES)) {
  test(`${place} opens a file, follows the slider and saves a PNG in Firefox`, async ({ site }) => {
    const rows = binaryRows(2000);
    await visit(addressOf(site));
    await open(`${place}.csv`, rows);
    await expect.poll(counts).toEqual(matrixAt(rows, 0.5).flat());

    const slider = await element("[data-testid=threshold]");
    await slider.focus();
    for (let step = 0; step < 5; step++) await tab.keyboard.press("ArrowRight");
    const threshold = await slider.evaluate((input) => Number(input.value));
    expect(threshold).toBeGreaterThan(0.54);
    await expect.poll(counts).toEqual(matrixAt(rows, threshold).flat());

    await (await element(".matrix summary:has(+ .list)")).click();
    await (await element(".matrix [open] .item")).click();
    const saved = () => readFile(test.info().outputPath(`${place}-confusion-matrix.png`)).catch(() => Buffer.alloc(0));
    await expect.poll(async () => (await saved()).includes("IEND")).toBe(true);
    expect(describePng(await saved())).toMatchObject({ width: 2000, dpi: 300 });
    expect((await inspectPixels(tab, await saved())).inked).toBeGreaterThan(0.2);
  });
}

test("a file large enough for several workers is counted whole in Firefox", async ({ site }) => {
  const rows = binaryRows(500_000);
  await visit(site.url);
  await open("large.csv", rows);
  await expect.poll(counts).toEqual(matrixAt(rows, 0.5).flat());
});

// Firefox hands a file that is held in memory to a worker differently from one on the disk.
test("so is as large a paste", async ({ site }) => {
  const rows = binaryRows(1000);
  const copies = 500;
  await visit(site.url);
  await tab.evaluate(
    (csv, count) => {
      const body = csv.slice(csv.indexOf("\n") + 1);
      const paste = new ClipboardEvent("paste", { bubbles: true, dataType: "text/plain", data: csv + body.repeat(count - 1) });
      document.body.dispatchEvent(paste);
    },
    String(csvFile("", rows).buffer),
    copies,
  );
  await expect.poll(counts).toEqual(matrixAt(rows, 0.5).flat().map((count) => count * copies));
});
