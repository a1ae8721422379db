import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "./support/app.js";
import { binaryRows, caseFile, classNames, csvFile, multiclassRows } from "./support/data.js";
import { textsOf } from "./support/svg.js";

test("a link opens as the same heatmap and report, and holds no rows", async ({ app, page }) => {
  await app.open(csvFile("trial.csv", binaryRows(200).map((row, at) => ({ id: `patient-${at}`, ...row }))));
  await app.type("Threshold", 0.4);
  await app.choose("Colours", "Greens", await app.menu("Style"));
  const values = async () => (await app.table("Per-class report")).map((cells) => cells.slice(1));
  const [svg, report] = [String(await app.svg()), await values()];
  const link = await app.link();
  await expect(app.dialog).toContainText("It holds no rows");
  expect(String((await app.copy(app.button("Copy link")))["text/plain"])).toBe(link);
  const [address, packed] = link.split("#v1.");
  expect(address).toBe(app.url);
  expect(String(inflateSync(Buffer.from(packed, "base64url")))).not.toContain("patient");

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await app.visit(link, "ready");
  expect(String(await app.svg())).toBe(svg);
  expect(await values()).toEqual(report);
  await expect(app.curves).toContainText("A link or an export holds counts");

  await app.open(caseFile("basic-iris.csv"));
  await expect(page).toHaveURL(app.url);
});

test("a link that is cut short, edited, oversized or newer gets a clear message", async ({ app, page }) => {
  await app.open(caseFile("basic-iris.csv"));
  const link = await app.link();
  const links = [
    [link.slice(0, -20), "cut short or changed"],
    [`${link.slice(0, -40)}${link.at(-40) === "A" ? "B" : "A"}${link.slice(-39)}`, "cut short or changed"],
    [link + "A".repeat(20_000), "longer than any"],
    [link.replace("#v1.", "#v99."), "newer Diagonal"],
  ];
  for (const [bad, message] of links) {
    await page.goto("about:blank");
    await app.visit(bad, "error");
    await expect(app.message).toContainText(message);
  }
  // Only the fragment changes, so the page is not loaded again.
  await app.visit(link, "ready");
  await expect(app.message).toHaveCount(0);
});

test("a result too large for a link is offered as JSON, which opens again", async ({ app }) => {
  await app.open(csvFile("many.csv", multiclassRows(classNames(500), 100)));
  const worst = await app.table("Worst confusions");
  await app.press("Share a link…", await app.menu("Export"));
  await expect(app.dialog).toContainText("too large for a link");
  const file = await app.download(app.button("Export JSON", app.dialog));
  await app.visit();
  await app.open(file);
  expect(worst).toHaveLength(15);
  expect(await app.table("Worst confusions")).toEqual(worst);
});

test("a link whose style lists the classes shows its heatmap and report in that order", async ({ app, page }) => {
  const listed = ["owl", "cat", "dog"];
  await app.open(csvFile("animals.csv", multiclassRows(listed)));
  const [address, packed] = (await app.link()).split("#v1.");
  const saved = JSON.parse(inflateSync(Buffer.from(packed, "base64url")));
  expect(saved.classes).toEqual(listed.toSorted());
  for (const order of ["typed", "as_in_file"]) {
    const json = JSON.stringify({ ...saved, style: { ...saved.style, order, listed } });
    await page.goto("about:blank");
    await app.visit(`${address}#v1.${deflateSync(json).toString("base64url")}`, "ready");
    expect([...new Set(textsOf(await app.svg()).filter((text) => listed.includes(text)))]).toEqual(listed);
    expect((await app.table("Per-class report")).slice(0, 3).map(([name]) => name)).toEqual(listed);
  }
});
