import { expect, test } from "./support/app.js";
import { sampleFile } from "./support/data.js";
import { TOURS } from "./support/states.js";

test.describe("360 px wide", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  for (const [name, tour] of Object.entries(TOURS)) {
    test(`nothing scrolls sideways or opens off the screen: ${name}`, async ({ app, page }) => {
      await tour(app, async (state) => {
        const overhang = () =>
          page.evaluate(async () => {
            await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
            const { scrollWidth, clientWidth } = document.documentElement;
            const boxes = [...document.querySelectorAll("[open] > .popover, dialog[open]")].map((each) => each.getBoundingClientRect());
            return Math.max(scrollWidth - clientWidth, ...boxes.flatMap(({ left, right }) => [-left, right - clientWidth]));
          });
        expect.soft(await overhang(), state).toBe(0);
      });
    });
  }
});

test("the theme's switch redraws the figures and is remembered", async ({ app }) => {
  await app.open(sampleFile("breast-cancer.csv"));
  const light = await app.picture(app.matrix);
  await app.press("Switch between light and dark");
  await expect(app.root).toHaveAttribute("data-theme", "dark");
  expect(await app.picture(app.matrix)).not.toBe(light);
  await app.visit();
  await expect(app.root).toHaveAttribute("data-theme", "dark");
});

test("printing keeps the figures and the report, and drops the controls", async ({ app, page }) => {
  await app.open(sampleFile("breast-cancer.csv"));
  await page.emulateMedia({ media: "print" });
  for (const part of [app.matrix.locator("canvas"), app.curves.locator("canvas"), app.report.getByRole("table")]) {
    await expect(part).toBeVisible();
  }
  await expect(app.button("Copy image")).toHaveCount(0);
  await expect(page.getByText("Open file")).toBeHidden();
});
