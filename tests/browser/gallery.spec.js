import { expect, test } from "./support/app.js";
import { caseFile, classNames, csvFile, multiclassRows, sampleFile, withConfidence, withScores } from "./support/data.js";
import { textFaults } from "./support/svg.js";

const NAMES = {
  long: [
    "Invasive ductal carcinoma, moderately differentiated, with lymphovascular invasion",
    "Invasive ductal carcinoma, poorly differentiated",
    "customer_support/billing/refund_request_after_cancellation_of_subscription",
    "Normal",
    "Atypical lobular hyperplasia",
  ],
  Chinese: ["正常", "新型冠状病毒肺炎", "病毒性肺炎", "慢性阻塞性肺疾病急性加重期合并呼吸衰竭", "肺结核", "细菌性肺炎"],
  "right-to-left": ["قطة", "كلب صغير (جرو)", "חתול", "ציפור שיר נודדת 2", "الأخبار السياسية والاقتصادية الدولية"],
  emoji: ["😀 happy", "😢", "👨‍👩‍👧‍👦 family", "🇧🇷🇯🇵", "👍🏽 approve of it wholeheartedly"],
};
const CHARTS = ["P–R", "ROC", "By threshold", "Scores", "Calibration"];

let viewer;

test.beforeAll(async ({ browser }) => (viewer = await browser.newPage()));

test.afterAll(() => viewer.close());

async function expectTextToFit(svg, name) {
  const faults = await textFaults(viewer, svg);
  if (faults.length > 0) await viewer.locator("svg").screenshot({ path: test.info().outputPath(`${name}.png`) });
  expect.soft(faults, name).toEqual([]);
}

async function expectChartsToFit(app, subject) {
  for (const chart of CHARTS) {
    await app.press(chart, app.curves);
    await expectTextToFit(await app.svg(app.curves), `${subject}, ${chart}`);
  }
}

/** Saves figures for one column of a journal's page. */
async function useNarrowColumn(app) {
  const menu = await app.menu("Save", app.matrix);
  await app.press("mm", menu);
  await app.type("Width", 85, menu);
}

test("the check sees text that overlaps, turned or not, and text that is cut off", async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100" font-size="14">
    <text x="10" y="20">first</text><text x="20" y="26">second</text><text x="180" y="20">outside</text>
    <text x="100" y="60">level</text><text x="100" y="80" transform="rotate(-60 100 80)">turned</text>
  </svg>`;
  expect(await textFaults(viewer, svg)).toEqual(["“second” overlaps “first”", "“outside” leaves the figure", "“turned” overlaps “level”"]);
});

const SIZES = { "as on the screen": () => {}, "85 mm wide": useNarrowColumn };

for (const [size, useSize] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.beforeEach(async ({ app }) => {
      await app.open(sampleFile("breast-cancer.csv"));
      await useSize(app);
    });

    test("text fits the heatmap from 2 classes to 1,000", async ({ app }) => {
      for (const count of [2, 3, 10, 30, 100, 1000]) {
        await app.open(csvFile(`${count} classes.csv`, multiclassRows(classNames(count), Math.ceil(20_000 / count))));
        await expectTextToFit(await app.svg(), `${count} classes`);
      }
    });

    test("long, Chinese, right-to-left and emoji names fit the heatmap and the legend", async ({ app }) => {
      for (const [kind, names] of Object.entries(NAMES)) {
        await app.open(csvFile(`${kind}.csv`, withScores(multiclassRows(names), names)));
        await expectTextToFit(await app.svg(), `${kind} heatmap`);
        await expectTextToFit(await app.svg(app.curves), `${kind} curves`);
      }
    });

    test("text fits the multilabel figures", async ({ app }) => {
      for (const file of [sampleFile("digit-traits.csv"), caseFile("multilabel-index-lists.xlsx")]) {
        await app.open(file);
        await expectTextToFit(await app.svg(app.curves), `${file.name} curves`);
        for (const view of ["2×2 per label", "Count"]) {
          await app.press(view, app.matrix);
          await expectTextToFit(await app.svg(), `${file.name} ${view}`);
        }
      }
    });

    test("text fits each chart, the slices and the comparison", async ({ app }) => {
      await expectChartsToFit(app, "binary");
      await app.press("Slices");
      await expectTextToFit(await app.svg(app.report), "slices");
      await app.press("Compare");
      for (const kind of ["difference", "models"]) {
        const figure = app.report.locator(`.stack:has(> [data-figure=${kind}])`);
        await expectTextToFit(await app.svg(figure), kind);
      }
    });
  });
}

test("text fits each chart of ten classes and of top-1 confidence", async ({ app }) => {
  await app.open(sampleFile("digits.csv"));
  await expectChartsToFit(app, "digits");
  await app.open(csvFile("top1.csv", withConfidence(multiclassRows(classNames(4), 100))));
  await app.type("Threshold", 0.7);
  await expectChartsToFit(app, "top-1");
  await expectTextToFit(await app.svg(), "rejected rows");
});

test("text fits the summary card and a restyled heatmap", async ({ app }) => {
  for (const name of ["digit-traits.csv", "digits.csv", "breast-cancer.csv"]) {
    await app.open(sampleFile(name));
    await expectTextToFit((await app.save("Export", "Save summary card as SVG")).buffer, `${name} card`);
  }
  await app.menu("Style");
  await app.type("Title", NAMES.long.join(" "));
  await app.type("Text size (pt)", 16);
  await app.choose("Typeface", "Serif (Times)");
  await app.choose("In margins", "Precision and recall");
  await app.tick("True labels in columns").check();
  await app.tick("TP, FP, FN, TN tags").check();
  await expectTextToFit(await app.svg(), "restyled");
  await app.list("Figure language", await app.menu("Style")).selectOption({ index: 2 });
  await expectTextToFit(await app.svg(), "restyled in Chinese");
});
