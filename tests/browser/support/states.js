// Each state that the page can be in, as tours: a tour calls `check` with the name of each state that it reaches.
import { caseFile, classNames, csvFile, multiclassRows, sampleFile } from "./data.js";
import { holdReplies } from "./workers.js";

async function checkMenus(app, check, menus) {
  for (const [name, within] of menus) {
    await app.menu(name, within);
    await check(`menu ${name}`);
    await app.page.keyboard.press("Escape");
  }
}

export const TOURS = {
  async "before results"(app, check) {
    const replies = await holdReplies(app.page);
    await app.visit();
    await check("empty");
    for (const name of ["Paste or type", "Type counts"]) {
      await app.press(name);
      await check(name);
      await app.press("Close");
    }
    await replies.hold();
    await app.open(caseFile("bad-open-quote.csv"), "busy");
    await check("loading");
    await replies.release();
    await app.expectState("error");
    await check("refusal");
    for (const name of ["score-whose.csv", "score-regression.csv", "label-other-vocabulary.csv", "bad-no-predictions.csv"]) {
      await app.open(caseFile(name), "ask");
      await check(`question about ${name}`);
    }
  },

  async "binary results"(app, check) {
    await app.open(sampleFile("breast-cancer.csv"));
    await check("results");
    await checkMenus(app, check, [["Export"], ["Style"], ["Save", app.matrix], ["More"], ["Columns"], ["Options"]]);
    await app.press("How this file was read");
    await app.headline.getByRole("button").first().click();
    await check("reading panel and an explanation");
    await app.press("How this file was read");
    for (const tab of ["All metrics", "Slices", "Compare"]) {
      await app.press(tab);
      await check(tab);
    }
    await app.press("See the mistakes");
    await check("rows");
    await app.press("Close");
    await app.link();
    await check("link");
  },

  async "other results"(app, check) {
    await app.open(sampleFile("digit-traits.csv"));
    await check("multilabel");
    await app.type("Threshold", 0.4);
    await app.open(sampleFile("digit-traits.csv"));
    await check("an offer of the last settings");
    await app.open(["saved-solution.csv", "saved-submission.csv"].map(caseFile));
    await app.press("How this file was read");
    await check("the panel of joined files");
    await app.open(caseFile("label-blank-truth.csv"));
    await app.cells.press("ArrowDown");
    await check("a notice, a tooltip and no scores");
    await app.open(csvFile("a long name for a file with the predictions of thirty classes.csv", multiclassRows(classNames(30))));
    await check("many classes");
  },
};
