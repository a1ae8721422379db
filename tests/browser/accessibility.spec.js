import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { TOURS } from "./support/states.js";

async function violations(page, rules) {
  // Preloading would fetch the style sheets, which the page's policy forbids.
  const options = { preload: false, resultTypes: ["violations"], runOnly: rules };
  const found = await new AxeBuilder({ page }).setLegacyMode().options(options).analyze();
  return found.violations.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe-core finds nothing in either theme: ${name}`, async ({ app, page }) => {
    await tour(app, async (state) => {
      // A theme changes only colours, so the second needs only the rules about them.
      for (const [theme, rules] of [["dark", ["color-contrast", "link-in-text-block"]], ["light"]]) {
        await page.emulateMedia({ colorScheme: theme, reducedMotion: "reduce" });
        await expect(app.root).toHaveAttribute("data-theme", theme);
        expect.soft(await violations(page, rules), `${state}, ${theme}`).toEqual([]);
      }
    });
  });
}
