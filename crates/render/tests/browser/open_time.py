"""Measures how long Chromium takes to open a report: `python3 open_time.py REPORT.html`.

This is a measurement, not a test, so pytest does not collect it.
"""

import statistics
import sys
from pathlib import Path

from conftest import launch
from playwright.sync_api import sync_playwright

RUNS = 7
PAINTED = """new Promise((done) =>
    requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now()))))"""


def open_once(browser, report):
    """The seconds until the boards are painted, and the processor time of the page's process."""
    page = browser.new_page(viewport={"width": 1366, "height": 900})
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    page.goto(report.resolve().as_uri())
    elapsed = page.evaluate(PAINTED) / 1000
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    page.close()
    return elapsed, next(m["value"] for m in metrics if m["name"] == "ProcessTime")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = launch(playwright)
        runs = [open_once(browser, Path(sys.argv[1])) for _ in range(RUNS)]
    elapsed, processor = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"median of {RUNS}: {elapsed:.2f} s, with {processor:.2f} s of processor time")
