"""Time the built page and the in-browser peers in Chromium."""

import json
import os
import re
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from native_peers import MEASURES, Timing
from playwright.sync_api import Browser, Page, sync_playwright

HERE = Path(__file__).resolve().parent


@dataclass
class PageTiming(Timing):
    stall_ms: float
    peak_mb: float | None
    slider_ms: float | None


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def pick(page: Page, files: list[Path]) -> tuple[float, float]:
    """The milliseconds until the results are drawn, and the main thread's longest stall."""
    # A person needs longer than this to find a file, and the page starts its workers meanwhile.
    page.wait_for_timeout(500)
    page.evaluate("watchLoad()")
    page.get_by_test_id("file").set_input_files(files)
    load = page.evaluate("window.load")
    if load["state"] != "ready":
        raise SystemExit(f"{files[0].name}: {' '.join(page.get_by_test_id('message').all_inner_texts())}")
    return load["ms"], load["stall"]


@dataclass
class Chromium:
    browser: Browser
    url: str

    @contextmanager
    def tab(self, path: str) -> Iterator[Page]:
        with self.browser.new_page(viewport={"width": 1440, "height": 900}, locale="en-US") as page:
            page.add_init_script(path=HERE / "timer.mjs")
            page.goto(self.url + path)
            yield page

    @contextmanager
    def diagonal(self) -> Iterator[Page]:
        with self.tab("site/") as page:
            page.wait_for_selector("html[data-state=empty]", state="attached")
            yield page

    def peak_megabytes(self) -> float | None:
        """Of the largest tab. Only Linux tells."""
        processes = self.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        statuses = [Path(f"/proc/{process['id']}/status") for process in processes if process["type"] == "renderer"]
        text = "".join(status.read_text() for status in statuses if status.exists())
        return max((int(size) * 1024 / 1e6 for size in re.findall(r"VmHWM:\s+(\d+)", text)), default=None)

    def time_page(self, files: list[Path]) -> PageTiming:
        with self.diagonal() as page:
            ms, stall_ms = pick(page, files)
            peak_mb = self.peak_megabytes()
            with page.expect_download(timeout=300_000) as download:
                page.get_by_test_id("export-json").dispatch_event("click")
            overall = json.loads(download.value.path().read_bytes())["overall"]
            answer = {measure: overall[measure] for measure in MEASURES if overall[measure] is not None}
            slider = page.get_by_test_id("threshold")
            slider_ms = slider.evaluate("slider => timeSlider(slider)") if slider.count() else None
            return PageTiming(ms, answer, stall_ms, peak_mb, slider_ms)

    def time_peer(self, peer: str, file: Path) -> Timing:
        with self.tab("") as page:
            page.set_input_files("input", file)
            return Timing(**page.evaluate("peer => timePeer(peer)", peer))


def build_peers(folder: Path) -> None:
    modules = HERE / "node_modules"
    bundle = [modules / ".bin" / "esbuild", HERE / "peers.mjs", "--bundle", "--log-level=error", f"--outdir={folder}"]
    subprocess.run([str(word) for word in bundle], check=True)
    (folder / "index.html").write_text('<meta charset="utf-8"><input type="file"><script src="peers.js"></script>')
    for name in ("duckdb-eh.wasm", "duckdb-browser-eh.worker.js"):
        shutil.copy(modules / "@duckdb" / "duckdb-wasm" / "dist" / name, folder)


@contextmanager
def launch(site: Path) -> Iterator[Chromium]:
    """Serves a copy of `site` on loopback, with no special headers, beside the peers' page."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copytree(site, Path(folder, "site"))
        build_peers(Path(folder))
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
            yield Chromium(browser, f"http://127.0.0.1:{server.server_port}/")
            server.shutdown()
