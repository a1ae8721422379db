"""What a user does once a million rows are open. Controls are found by their English names."""

import re
from dataclasses import dataclass

from playwright.sync_api import Page
from workloads import TEN_CLASSES, TWO_MODELS


@dataclass
class Step:
    title: str
    # A pattern for the name of a button or, with an option, of a list.
    control: str
    option: str | None = None
    saves: bool = False
    # A menu of settings has no controls until it is opened.
    menu: str | None = None

    def time(self, page: Page) -> float:
        if self.menu:
            page.locator("summary", has_text=self.menu).first.dispatch_event("click")
        name = re.compile(f"^{self.control}$")
        if self.option is None:
            control = page.get_by_role("button", name=name, include_hidden=True)
        else:
            control = page.locator("label", has=page.get_by_text(name)).locator("select")
        how = {"option": self.option, "saves": self.saves}
        return float(control.first.evaluate("(control, how) => timeControl(control, how)", how))


EXPORTS = [
    Step("Save the heatmap as PNG", "Save PNG", saves=True),
    Step("Save the heatmap as SVG", "Save SVG", saves=True),
    Step("Save the summary card", "Save summary card as PNG", saves=True),
    Step("Save the matrix as CSV", "Save matrix as CSV", saves=True),
    Step("Save the curve's points", "Save curve points as CSV", saves=True),
    Step("Copy the report as Markdown", "Markdown"),
    Step("Export JSON", "Export JSON", saves=True),
    Step("Share a link", "Share a link…"),
]

VISITS = [
    (
        TWO_MODELS,
        [
            Step("Preset: best F1", "Best F1"),
            Step("Preset: recall of at least 0.95", "Find"),
            Step("Back to the file's predictions", "Reset"),
            Step("Change the positive class", "Positive", "0"),
            Step("Change it back", "Positive", "1"),
            Step("Calibration", "Calibration"),
            Step("Rows behind the FP count", "FP [\\d,]+"),
            Step("Their next page", "Next page"),
            Step("All mistakes", "See the mistakes"),
            Step("Slices (reads the file again)", "Slices"),
            Step("Filter to one slice", "site 3"),
            Step("Remove the filter", "Only site = .*"),
            Step("Compare (reads the file again)", "Compare"),
            Step("Rows that the other model fixes", ".* fixed by .*"),
            Step("All metrics", "All metrics"),
            *EXPORTS,
            Step("Change a column (reads the file again)", "Prediction", "pred_b"),
        ],
    ),
    (
        TEN_CLASSES,
        [
            Step("Change the class in focus", "Class in focus", "class_7"),
            Step("Preset: best F1", "Best F1"),
            Step("Cluster the classes", "Order", "Clustered", menu="Style"),
            Step("Micro and macro curves", "Class in focus", "Averages"),
            Step("All mistakes", "See the mistakes"),
            Step("All metrics", "All metrics"),
            *EXPORTS,
        ],
    ),
]
