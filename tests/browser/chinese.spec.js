import { expect, test } from "./support/app.js";
import { binaryRows, caseFile, csvFile, matrixAt, sampleFile } from "./support/data.js";
import { textsOf } from "./support/svg.js";

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN", viewport: { width: 360, height: 740 } });

  test("the page, its figures and its messages are Chinese", async ({ app, page }) => {
    await app.visit();
    await expect(app.root).toHaveAttribute("lang", /^zh/);
    await app.press("乳腺癌 · 二分类");
    for (const term of ["准确率 Accuracy", "精确率 Precision", "召回率 Recall", "特异度 Specificity"]) {
      await expect(app.headline).toContainText(term);
    }
    await app.headline.getByRole("button", { name: /^召回率/ }).click();
    await expect(page.locator(".explanation")).toContainText("查全率");
    expect(textsOf((await app.save("保存", "保存 SVG", app.matrix)).buffer)).toContain("真实标签");
    await app.open(caseFile("bad-empty.csv"), "error");
    await expect(app.message).toContainText("空");
    await expect(app.root).toHaveJSProperty("scrollWidth", 360);
  });
});

test("the switch keeps the results and the threshold, and is remembered", async ({ app }) => {
  const rows = binaryRows(100);
  await app.open(csvFile("model.csv", rows));
  await app.type("Threshold", 0.3);
  await app.press("中文");
  await expect(app.headline).toContainText("准确率");
  await expect(app.slider).toHaveValue("0.3");
  await app.press("English");
  await app.expectCounts(matrixAt(rows, 0.3));
  await app.type("Threshold", 0.6);
  await app.expectCounts(matrixAt(rows, 0.6));
  await app.press("中文");
  await app.visit();
  await expect(app.header).toContainText("打开文件");
});

test("a figure can have a language of its own", async ({ app }) => {
  await app.open(caseFile("basic-iris.csv"));
  await app.choose("Figure language", "中文", await app.menu("Style"));
  expect(textsOf(await app.svg())).toContain("真实标签");
  await expect(app.root).toHaveAttribute("lang", "en");
});

for (const width of [360, 1024, 1440]) {
  test(`at ${width} px each headline tile has its whole name on one line`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 900 });
    await app.visit();
    await app.press("中文");
    for (const sample of ["breast-cancer.csv", "digits.csv", "digit-traits.csv"]) {
      await app.open(sampleFile(sample));
      await expect(app.header).toContainText(sample);
      const spoiled = await app.headline.locator(".label").evaluateAll((labels) =>
        labels.filter((label) => label.scrollWidth > label.clientWidth || label.clientHeight > 24).map((label) => label.textContent),
      );
      expect(spoiled, sample).toEqual([]);
      await expect(app.root).toHaveJSProperty("scrollWidth", width);
    }
  });
}
