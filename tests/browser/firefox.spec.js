// Playwright drives only its own build of Firefox; Puppeteer drives the one that people install.
import { readFile, writeFile } from "node:fs/promises";
import puppeteer from "puppeteer-core";
import { expect, test } from "./support/app.js";
import { binaryRows, csvFile, matrixAt } from "./support/data.js";
import { describePng, inspectPixels } from "./support/png.js";
import { OFFLINE_FILE } from "./support/site.js";

const rows = binaryRows(2000);
const PLACES = { "the site": (site) => site.url, "the offline file": () => OFFLINE_FILE };

let firefox, downloads;

test.beforeAll(async () => {
  downloads = test.info().outputPath();
  firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1440, height: 1000 },
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads, "browser.download.alwaysOpenPanel": false },
  });
});

test.afterAll(() => firefox?.close());

for (const [place, addressOf] of Object.entries(PLACES)) {
  test(`${place} opens a file, follows the slider and saves a PNG in Firefox`, async ({ site }, testInfo) => {
    const tab = await firefox.newPage();
    const errors = [];
    tab.on("pageerror", (error) => errors.push(error.message));
    tab.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const state = () => tab.evaluate(() => document.documentElement.dataset.state);
    const counts = () =>
      tab.evaluate(() => [...document.querySelectorAll(".spoken td")].map((cell) => Number(cell.textContent.replace(",", ""))));
    const element = async (selector) => (await tab.evaluateHandle((each) => document.querySelector(each), selector)).asElement();

    const path = testInfo.outputPath(`${place}.csv`);
    await writeFile(path, csvFile("", rows).buffer);
    await tab.goto(addressOf(site));
    await expect.poll(state).toBe("empty");
    await (await element("[data-testid=file]")).uploadFile(path);
    await expect.poll(counts).toEqual(matrixAt(rows, 0.5).flat());

    const slider = await element("[data-testid=threshold]");
    await slider.focus();
    for (let step = 0; step < 5; step++) await tab.keyboard.press("ArrowRight");
    const threshold = await slider.evaluate((input) => Number(input.value));
    expect(threshold).toBeGreaterThan(0.54);
    await expect.poll(counts).toEqual(matrixAt(rows, threshold).flat());

    await (await element(".matrix .actions summary")).click();
    await (await element(".matrix .actions .item")).click();
    const saved = () => readFile(`${downloads}/${place}-confusion-matrix.png`).catch(() => Buffer.alloc(0));
    await expect.poll(async () => (await saved()).includes("IEND")).toBe(true);
    expect(describePng(await saved())).toMatchObject({ width: 2000, dpi: 300 });
    expect((await inspectPixels(tab, await saved())).inked).toBeGreaterThan(0.2);
    expect(errors).toEqual([]);
  });
}
