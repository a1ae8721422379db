// @ts-check
import { chromium } from "@playwright/test";

const PICTURES = [
  { path: "docs/images/page.png", locale: "en-US", sample: "Breast cancer" },
  { path: "docs/images/page-zh.png", locale: "zh-CN", sample: "乳腺癌" },
];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const { path, locale, sample } of PICTURES) {
  const page = await browser.newPage({ locale, viewport: { width: 1440, height: 900 } });
  await page.goto(new URL("../dist/diagonal.html", import.meta.url).href);
  await page.getByRole("button", { name: sample }).click();
  await page.locator("html[data-state=ready]").waitFor();
  // The bootstrap's intervals come a moment after the rest.
  await page.locator(".headline", { hasNotText: "…" }).waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path, fullPage: true });
}
await browser.close();
