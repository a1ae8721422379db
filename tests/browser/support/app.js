// The page as a user works it, and the fixtures that every test shares.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.js";

export { expect };

const exact = true;

class App {
  constructor(page, url) {
    Object.assign(this, { page, url, errors: [] });
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    this.root = page.locator("html");
    this.header = page.getByRole("banner");
    this.message = page.getByTestId("message");
    this.slider = page.getByTestId("threshold");
    this.dialog = page.getByRole("dialog");
    this.tooltip = page.locator(".tooltip");
    this.toast = page.locator(".toast");
    for (const part of ["matrix", "curves", "report", "headline", "reading", "notices", "panel"]) {
      this[part] = page.locator(`section.${part}`);
    }
    this.offer = page.getByRole("region", { name: "Earlier settings" });
    this.wait = page.locator(".loading");
    this.cells = this.matrix.getByRole("application");
  }

  expectState(state) {
    return expect(this.root).toHaveAttribute("data-state", state);
  }

  async visit(url = this.url, state = "empty") {
    await this.page.goto(url);
    await this.expectState(state);
  }

  /** Picks files, on a fresh page if none is open. */
  async open(files, state = "ready") {
    if (this.page.url() === "about:blank") await this.visit();
    await this.page.getByTestId("file").setInputFiles(files);
    await this.expectState(state);
  }

  /** Drags a file from the disk onto the page, through the browser's own input handling. */
  async drop(path) {
    const session = await this.page.context().newCDPSession(this.page);
    const drag = { x: 700, y: 500, data: { items: [], files: [path], dragOperationsMask: 1 } };
    for (const type of ["dragEnter", "dragOver"]) await session.send("Input.dispatchDragEvent", { type, ...drag });
    await expect(this.page.getByText("Drop to open")).toBeVisible();
    await session.send("Input.dispatchDragEvent", { type: "drop", ...drag });
    await expect(this.page.getByText("Drop to open")).toBeHidden();
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact });
  }

  field(name, within = this.page) {
    return within.getByRole("textbox", { name, exact });
  }

  list(name, within = this.page) {
    return within.getByRole("combobox", { name, exact });
  }

  tick(name) {
    return this.page.getByRole("checkbox", { name, exact });
  }

  settled() {
    return expect(this.root).not.toHaveAttribute("data-state", "busy");
  }

  async press(name, within) {
    await this.button(name, within).click();
    await this.settled();
  }

  async type(name, text, within) {
    await this.field(name, within).fill(String(text));
    await this.field(name, within).blur();
    await this.settled();
  }

  async choose(name, label, within) {
    await this.list(name, within).selectOption({ label });
    await this.settled();
  }

  expectChosen(name, label, within) {
    return expect(this.list(name, within).locator("option:checked")).toHaveText(label);
  }

  /** Opens a menu, unless it is open, and gives it. */
  async menu(name, within = this.page) {
    const menu = within.locator("details").filter({ has: this.page.locator(`summary:text-is("${name}")`) });
    if ((await menu.getAttribute("open")) === null) await menu.locator("summary").click();
    return menu;
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return { name: download.suggestedFilename(), mimeType: "", buffer: await readFile(await download.path()) };
  }

  async save(menu, item, within) {
    return this.download(this.button(item, await this.menu(menu, within)));
  }

  async svg(within = this.matrix) {
    return (await this.save("Save", "Save SVG", within)).buffer;
  }

  /** The JSON export. */
  async result() {
    await this.settled();
    return JSON.parse((await this.save("Export", "Export JSON")).buffer);
  }

  /** Clicks a button that copies, and gives the clipboard's bytes by media type. */
  async copy(button) {
    await this.page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
    await button.click();
    await expect.poll(() => this.page.evaluate(() => navigator.clipboard.readText().catch(() => "nothing yet"))).not.toBe("nothing yet");
    const formats = await this.page.evaluate(async () => {
      const [item] = await navigator.clipboard.read({ unsanitized: ["text/html"] });
      const bytes = async (type) => new Uint8Array(await (await item.getType(type)).arrayBuffer());
      return Promise.all(item.types.map(async (type) => [type, await bytes(type)]));
    });
    return Object.fromEntries(formats.map(([type, bytes]) => [type, Buffer.from(bytes)]));
  }

  /** The text of each cell in the body of a table. */
  table(name) {
    const rows = this.page.getByRole("group", { name, exact }).locator("tbody tr");
    return rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  }

  /** The matrix as a screen reader hears it. */
  async counts() {
    const rows = await this.table("Confusion matrix as a table");
    return rows.map((cells) => cells.slice(1).map((cell) => Number(cell.replaceAll(",", ""))));
  }

  expectCounts(matrix) {
    return expect.poll(() => this.counts()).toEqual(matrix);
  }

  async threshold() {
    await this.settled();
    return Number(await this.field("Threshold").inputValue());
  }

  /** What a card's canvas shows, to tell whether it was drawn again. */
  picture(card) {
    return card.locator("canvas").first().evaluate((canvas) => canvas.toDataURL());
  }

  async link() {
    await this.press("Share a link…", await this.menu("Export"));
    return this.field("Share a link…").inputValue();
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  // Any console error fails the test, unless the test has taken it from `errors`.
  app: async ({ page, site }, use) => {
    const app = new App(page, site.url);
    await use(app);
    expect(app.errors, "console errors").toEqual([]);
  },
});

/** Checks the JSON export against answers such as `{ "overall.macro.f1": 0.7 }`. */
export function expectAnswers(result, answers) {
  for (const [path, answer] of Object.entries(answers)) {
    const value = path.split(".").reduce((part, key) => (key === "sorted" ? part.toSorted() : part[key]), result);
    expect(value, path).toEqual(typeof answer === "number" ? expect.closeTo(answer, 9) : answer);
  }
}
