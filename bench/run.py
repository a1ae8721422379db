"""Time the built page, check its answers, and print Markdown tables. Each time is the median of the runs.

standard      the page beside its peers, in the browser and native, and the download sizes (the default)
wide          the page on inputs that nothing was tuned to, checked against scikit-learn
interactions  each control, with a million rows open
"""

import argparse
import gzip
import os
import statistics
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import native_peers
import pandas as pd
from browser import Chromium, PageTiming, launch, pick
from interactions import VISITS
from native_peers import Answer, Timing
from playwright.sync_api import Error as BrowserError
from workloads import HUGE, STANDARD, WIDE, Workload

BROWSER_PEERS = {"uDSV": ".csv", "DuckDB-Wasm": ".csv", "SheetJS": ".xlsx"}
PEERS = [*BROWSER_PEERS, *native_peers.PEERS]
PAGE_COLUMNS = ["MB", "Diagonal, ms", "Stall, ms", "Slider, ms", "Peak, MB"]

AnyTiming = TypeVar("AnyTiming", bound=Timing)


def print_row(*cells: str | float | None) -> None:
    texts = (cell if isinstance(cell, str) else "–" if cell is None else f"{cell:,.0f}" for cell in cells)
    print("|", " | ".join(texts), "|", flush=True)


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---|" + "--:|" * (len(titles) - 1))


def check(name: str, peer: str, ours: Answer, theirs: Answer) -> None:
    if ours.keys() != theirs.keys() or any(abs(ours[key] - theirs[key]) > 1e-9 for key in ours):
        raise SystemExit(f"{name}: the page says {ours}, but {peer} says {theirs}")


def page_cells(files: list[Path], page: PageTiming) -> list[str | float | None]:
    megabytes = sum(file.stat().st_size for file in files) / 1e6
    return [f"{megabytes:,.2f}", page.ms, page.stall_ms, page.slider_ms, page.peak_mb]


def print_sizes(site: Path) -> None:
    sizes = {"Page": 0.0, "Worker": 0.0, "Samples": 0.0}
    for file in site.rglob("*"):
        if file.is_file() and file.name != "diagonal.html":
            part = "Worker" if file.name.startswith("worker") else "Samples" if "samples" in file.parts else "Page"
            sizes[part] += len(gzip.compress(file.read_bytes())) / 1e3
    print_head("Download", "KB, gzipped")
    for part, size in [*sizes.items(), ("In all", sum(sizes.values()))]:
        print_row(part, size)
    print_row("diagonal.html, not gzipped", (site / "diagonal.html").stat().st_size / 1e3)


@dataclass
class Bench:
    chromium: Chromium
    data: Path
    runs: int
    shrink: int

    def median(self, run: Callable[[], AnyTiming]) -> AnyTiming:
        return sorted((run() for _ in range(self.runs)), key=lambda timing: timing.ms)[self.runs // 2]

    def time_peer(self, peer: str, file: Path) -> Timing | None:
        if peer in native_peers.PEERS:
            return self.median(partial(native_peers.time_peer, peer, file))
        try:
            is_able = BROWSER_PEERS[peer] == file.suffix
            return self.median(partial(self.chromium.time_peer, peer, file)) if is_able else None
        except BrowserError as error:
            print(f"{file.name}: {peer} failed: {error.message.splitlines()[0]}", file=sys.stderr)
            return None

    def standard(self, workloads: Sequence[Workload], peers: Sequence[str]) -> None:
        print("\nIn brackets: how many times as long as Diagonal a peer takes.")
        print_head("Workload", *PAGE_COLUMNS, *(f"{peer}, ms" for peer in peers))
        for workload in workloads:
            files = workload.files(self.data, self.shrink)
            page = self.median(partial(self.chromium.time_page, files))
            cells = []
            for peer in peers:
                if timing := self.time_peer(peer, files[0]):
                    check(workload.name, peer, page.answer, timing.answer)
                cells.append(f"{timing.ms:,.0f} ({timing.ms / page.ms:.2f}×)" if timing else None)
            print_row(workload.name, *page_cells(files, page), *cells)

    def wide(self, workloads: Sequence[Workload]) -> None:
        print_head("Input", *PAGE_COLUMNS)
        for workload in workloads:
            files = workload.files(self.data, self.shrink)
            page = self.median(partial(self.chromium.time_page, files))
            table = workload.table(self.shrink).select("^(y_|prob_|sample_weight).*$")
            right = native_peers.ask_sklearn(pd.DataFrame({column.name: column.to_numpy() for column in table}))
            check(workload.name, "scikit-learn", page.answer, right)
            print_row(workload.name, *page_cells(files, page))

    def interactions(self, names: Sequence[str]) -> None:
        for workload, steps in VISITS:
            if names and workload.name not in names:
                continue
            times: list[list[float]] = [[] for _ in steps]
            for _ in range(self.runs):
                with self.chromium.diagonal() as page:
                    pick(page, workload.files(self.data, self.shrink))
                    for step, own in zip(steps, times, strict=True):
                        own.append(step.time(page))
            print_head(workload.name, "ms")
            for step, own in zip(steps, times, strict=True):
                print_row(step.title, statistics.median(own))


def main() -> None:
    modes = {"standard": STANDARD + HUGE, "wide": WIDE, "interactions": [workload for workload, _ in VISITS]}
    parser = argparse.ArgumentParser(
        "scripts/bench", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("words", nargs="*", metavar="[MODE] WORKLOAD", help="all of the mode's, if none is named")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--data", type=Path, default=Path("target/bench"), help="where the workloads are kept")
    parser.add_argument("--site", type=Path, default=Path("dist"), help="as scripts/build wrote it")
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS, help="none, if none follows")
    parser.add_argument("--shrink", type=int, default=1, help="divide the rows by this, for a quick try")
    options = parser.parse_intermixed_args()
    mode, *names = options.words if options.words and options.words[0] in modes else ["standard", *options.words]
    known = {workload.name: workload for workload in modes[mode]}
    if not known.keys() >= set(names):
        parser.error(f"the {mode} workloads are {', '.join(known)}")
    if not (options.site / "index.html").exists():
        parser.error(f"there is no site in {options.site}: run scripts/build")
    chosen = [known[name] for name in names]
    with launch(options.site) as chromium:
        print(f"Chromium {chromium.browser.version}, {os.cpu_count()} cores, median of {options.runs}.")
        bench = Bench(chromium, options.data, options.runs, options.shrink)
        if mode == "standard":
            bench.standard(chosen or STANDARD, options.peers)
            print_sizes(options.site)
        elif mode == "wide":
            bench.wide(chosen or WIDE)
        else:
            bench.interactions(names)


if __name__ == "__main__":
    main()
