import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { caseFile } from "./support/data.js";

const KEY = "diagonal.preferences";
const VERSION_1 = readFileSync(new URL("../stored/v1-preferences.json", import.meta.url), "utf8");

const stored = async (page) => JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY));

async function visitWith(app, json) {
  await app.visit();
  await app.page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, json]);
  await app.visit();
}

test("preferences of version 1 open whole", async ({ app, page }) => {
  await visitWith(app, VERSION_1);
  await expect(app.root).toHaveAttribute("lang", "zh-CN");
  await expect(app.root).toHaveAttribute("data-theme", "dark");
  await app.open(caseFile("basic-binary.csv"));
  await app.press("English");
  const { style, ...rest } = JSON.parse(VERSION_1);
  expect(await stored(page)).toEqual({ ...rest, style, language: "en" });

  const result = await app.result();
  expect(result.saved.style).toEqual(style);
  expect(result.confidence_level).toBe("99%");
  await expect(app.headline).toContainText(/Accuracy0\.\d{4}99% CI/);
  await expect(app.report.getByRole("columnheader", { name: "MCC" })).toBeVisible();
  expect(String(await app.svg())).toContain('width="85mm"');
});

test("missing keys take their defaults, and unknown keys do no harm", async ({ app, page }) => {
  await visitWith(app, JSON.stringify({ digits: 99, later: [1], style: { palette: "Greens", later: true } }));
  await app.press("Switch between light and dark");
  expect(await stored(page)).toMatchObject({ digits: 6, level: "95%", language: null, style: { palette: "Greens", points: 10 } });
});

for (const json of ["{", "null", '{"digits":"three"}', '{"style":{"palette":"Plaid"}}']) {
  test(`damaged preferences, ${json}, give the defaults`, async ({ app, page }) => {
    await visitWith(app, json);
    await app.press("Switch between light and dark");
    expect(await stored(page)).toMatchObject({ version: 1, dark: true, digits: 3, style: { palette: "Blues" } });
  });
}
