import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { csvFile, multiclassRows, withScores } from "./support/data.js";
import { describePng } from "./support/png.js";
import { OFFLINE_FILE } from "./support/site.js";

const classes = ["secret-a", "secret-b", "secret-c"];
const rows = withScores(multiclassRows(classes), classes).map((row, at) => ({ id: `secret-${at}`, site: `secret-site-${at % 2}`, ...row }));
const PLACES = { "the site": (site) => site.url, "the offline file": () => OFFLINE_FILE };

for (const [place, addressOf] of Object.entries(PLACES)) {
  test(`${place} makes no request once started, and stores only preferences`, async ({ app, page, context, site }) => {
    const requests = [];
    context.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
    await app.visit(addressOf(site));
    expect(requests.splice(0).filter((url) => !url.startsWith(addressOf(site)))).toEqual([]);
    const served = site.requests.length;

    await app.press("Breast cancer · binary");
    await app.open(csvFile("secret.csv", rows));
    await app.type("Threshold", 0.4);
    await app.menu("Style");
    await app.type("Title", "secret title");
    await app.choose("Order", "Typed list");
    await app.choose("Colours", "Greens");
    expect(describePng((await app.save("Save", "Save PNG", app.matrix)).buffer).width).toBe(2000);
    expect((await app.result()).classes).toEqual(classes);
    await app.press("Slices");
    await app.press("See the mistakes");
    await expect(app.dialog).toContainText("secret-site");
    await app.press("Close");
    await app.link();

    expect(requests).toEqual([]);
    expect(site.requests.slice(served)).toEqual([]);
    const stored = await page.evaluate(async () => ({
      local: { ...localStorage },
      others: [...Object.keys(sessionStorage), ...(await indexedDB.databases()), ...(await caches.keys())],
    }));
    expect(Object.keys(stored.local)).toEqual(["diagonal.preferences"]);
    expect(stored.local["diagonal.preferences"]).not.toContain("secret");
    expect([...stored.others, ...(await context.cookies())]).toEqual([]);
    await expect(page).toHaveURL(addressOf(site));
  });

  test(`the browser blocks ${place} and its workers from fetching`, async ({ app, page, site }) => {
    await app.visit(addressOf(site));
    await expect.poll(() => page.workers().length).toBeGreaterThan(0);
    const served = site.requests.length;
    // Without the policy this would succeed: the test's own server is there, and no-cors needs no header.
    const tryFetch = (url) => fetch(url, { mode: "no-cors" }).then(() => "fetched", () => "blocked");
    for (const scope of [page, ...page.workers()]) expect(await scope.evaluate(tryFetch, site.url)).toBe("blocked");
    expect(site.requests.slice(served)).toEqual([]);
    await page.close();
    expect(app.errors.splice(0).filter((error) => !error.includes("Content Security Policy"))).toEqual([]);
  });
}

test("the site offers the offline file as a download", async ({ app, page }) => {
  await app.visit();
  const { name, buffer } = await app.download(page.getByRole("link", { name: "Download the offline version" }));
  expect(name).toBe("diagonal.html");
  expect(buffer.equals(readFileSync(new URL(OFFLINE_FILE)))).toBe(true);
});
