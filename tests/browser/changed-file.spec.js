// Firefox reads a file that was rewritten after it was picked, with no error.
import { mkdir, writeFile } from "node:fs/promises";
import puppeteer from "puppeteer-core";
import { expect, test } from "./support/app.js";

const BROWSERS = {
  Firefox: { browser: "firefox", executablePath: process.env.FIREFOX },
  Chromium: { browser: "chrome", executablePath: process.env.CHROMIUM, args: ["--no-sandbox"] },
};

/** Both versions are equally long, and differ in one row. */
function csv(copies, middle) {
  const half = "1,1,north\n0,1,south\n0,0,north\n1,0,south\n".repeat(copies);
  return `y_true,y_pred,site\n${half}${middle}\n${half}`;
}

for (const [name, options] of Object.entries(BROWSERS)) {
  test(`${name} reports a file that was overwritten after it was opened`, async ({ site }, testInfo) => {
    const browser = await puppeteer.launch({ ...options, defaultViewport: { width: 1440, height: 1000 } });
    try {
      const tab = await browser.newPage();
      const state = () => tab.evaluate(() => document.documentElement.dataset.state);
      const text = () => tab.evaluate(() => document.body.textContent);
      const seeMistakes = () =>
        tab.evaluate(() => [...document.querySelectorAll("button")].find((each) => each.textContent === "See the mistakes").click());
      const cells = () => tab.evaluate(() => [...document.querySelectorAll("td")].map((cell) => cell.textContent));

      // Another column is loaded by fresh workers.
      const chooseSite = () =>
        tab.evaluate(() => {
          const list = [...document.querySelectorAll("label")].find((each) => each.textContent.startsWith("Role of site")).control;
          list.selectedIndex = [...list.options].findIndex((option) => option.textContent === "Truth");
          list.dispatchEvent(new Event("change", { bubbles: true }));
        });
      const openPanel = () =>
        tab.evaluate(() => [...document.querySelectorAll("button, summary")].find((each) => each.textContent.includes("How this file was read")).click());
      const changeColumn = () => openPanel().then(chooseSite);

      const trials = [[50, true, seeMistakes], [100_000, true, seeMistakes], [100_000, false, seeMistakes], [100_000, true, changeColumn]];
      for (const [copies, isChanged, readAgain] of trials) {
        const path = testInfo.outputPath(`model-${copies}-${isChanged}-${readAgain.name}.csv`);
        await writeFile(path, csv(copies, "1,1,north"));
        await tab.goto(site.url);
        await expect.poll(state).toBe("empty");
        await (await tab.evaluateHandle(() => document.querySelector("[data-testid=file]"))).asElement().uploadFile(path);
        await expect.poll(state).toBe("ready");
        // The fingerprint is taken just after the result is shown.
        await new Promise((resolve) => setTimeout(resolve, 1000));
        if (isChanged) await writeFile(path, csv(copies, "0,1,south"));
        await readAgain();
        const isRefused = async () => (await text()).includes("changed, moved or removed");
        const isListed = async () => (await cells()).filter((cell) => cell === "south").length > 10;
        await expect.poll(isChanged ? isRefused : isListed).toBe(true);
      }
    } finally {
      await browser.close();
    }
  });
}

test("a dropped folder is called one", async ({ app }, testInfo) => {
  const path = testInfo.outputPath("results");
  await mkdir(path, { recursive: true });
  await app.visit();
  await app.drop(path);
  await expect(app.message).toContainText("This is a folder");
});
