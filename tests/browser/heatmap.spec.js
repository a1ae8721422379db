import { expect, test } from "./support/app.js";
import { caseFile, classNames, csvFile, multiclassRows } from "./support/data.js";
import { describePng } from "./support/png.js";
import { textsOf } from "./support/svg.js";

const namesDrawn = async (app) => new Set(textsOf(await app.svg()).filter((text) => /^class \d+$/.test(text)));

test("the pointer and the arrow keys each show a cell's tooltip, and Enter its rows", async ({ app, page }) => {
  await app.open(caseFile("basic-iris.csv"));
  await app.cells.hover();
  await expect(app.tooltip).toContainText("True versicolor, predicted versicolor18 rows94.7% of the true class");
  await page.mouse.move(0, 0);
  await expect(app.tooltip).toBeHidden();

  await app.cells.focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(app.tooltip).toContainText("True versicolor, predicted virginica1 row");
  await page.keyboard.press("Enter");
  await expect(app.dialog.locator("tbody tr")).toHaveText([/versicolorvirginica/]);
  await page.keyboard.press("Escape");
  await expect(app.cells).toBeFocused();
});

test("cells show shares of the row, the column or the total", async ({ app }) => {
  await app.open(caseFile("basic-iris.csv"));
  for (const [view, share] of [["Row %", "94.7%"], ["Column %", "90.9%"], ["Total %", "40.0%"]]) {
    await app.press(view);
    expect(textsOf(await app.svg())).toContain(share);
  }
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the canvas has a pixel for each of the screen's", async ({ app }) => {
    await app.open(caseFile("basic-iris.csv"));
    expect(await app.matrix.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(2, 2);
  });
});

test.describe("with 1,000 classes", () => {
  const confused = Array(40).fill({ label: "class 700", prediction: "class 31" });

  test.beforeEach(({ app }) => app.open(csvFile("many.csv", [...multiclassRows(classNames(1000), 10), ...confused])));

  test("buttons, keys and the wheel zoom, and a drag pans", async ({ app, page }) => {
    const whole = await app.picture(app.matrix);
    for (let step = 0; step < 3; step++) await app.press("Zoom in");
    await app.cells.focus();
    for (let step = 0; step < 3; step++) await page.keyboard.press("+");
    const zoomed = await namesDrawn(app);
    expect(zoomed).toContain("class 500");
    expect(zoomed.size).toBe(15);

    const { x, y, width, height } = await app.cells.boundingBox();
    await app.cells.hover();
    await page.mouse.down();
    await page.mouse.move(x + width / 2 - 100, y + height / 2 - 100, { steps: 4 });
    await page.mouse.up();
    await expect(app.dialog).toBeHidden();
    expect([...(await namesDrawn(app))]).toContain("class 509");

    await app.press("Show all");
    expect(await app.picture(app.matrix)).toBe(whole);
    await app.cells.hover();
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -120);
    await expect(app.button("Show all")).toBeVisible();
  });

  test("search and the worst confusions jump to their cells", async ({ app }) => {
    await app.field("Find a class").pressSequentially("ss 421");
    await expect(app.tooltip).toContainText("True class 421, predicted class 421");
    await app.press("class 700 → class 31 · 40", await app.menu("Worst confusions"));
    await expect(app.tooltip).toContainText("True class 700, predicted class 3140 rows");
  });

  test("the most confused classes make a readable figure, and the report is paged and filtered", async ({ app }) => {
    await app.choose("Classes shown", "10 most confused");
    const names = await namesDrawn(app);
    expect(names.size).toBe(10);
    expect([...names]).toEqual(expect.arrayContaining(["class 31", "class 700"]));
    await app.press("Next page", app.report);
    await expect(app.report).toContainText("26–50 of 1,000");
    await app.field("Filter classes").fill("class 999");
    await expect(app.report.locator("tbody tr:not(.average)")).toHaveText([/class 999/]);
  });
});

test("a long name is shortened between whole characters", async ({ app }) => {
  const family = "👨‍👩‍👧";
  await app.open(csvFile("families.csv", multiclassRows([family.repeat(60), "b", "c"])));
  const shortened = textsOf(await app.svg()).filter((text) => text.includes("…"));
  expect(shortened).not.toEqual([]);
  for (const text of shortened) expect(text.replaceAll(family, "")).toBe("…");
});

test("classes are found whatever their case, beyond ASCII too", async ({ app }) => {
  await app.open(csvFile("many.csv", multiclassRows([...classNames(29), "Éclair"])));
  await app.field("Find a class").fill("éCL");
  await expect(app.tooltip).toContainText("True Éclair, predicted Éclair");
  await app.field("Filter classes").fill("éCL");
  await expect.poll(async () => (await app.table("Per-class report")).length).toBe(4);
});

test("the SVG of a large matrix holds its cells and its colour bar as images", async ({ app }) => {
  await app.open(csvFile("many.csv", multiclassRows(classNames(200), 3)));
  const images = [...String(await app.svg()).matchAll(/href="data:image\/png;base64,([^"]+)"/g)];
  expect(images.map(([, data]) => describePng(Buffer.from(data, "base64")).width)).toEqual([200, 1]);
});
