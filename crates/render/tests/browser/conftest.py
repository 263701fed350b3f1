"""Opens the pages that the `tactica` binary writes in Chromium. `.ci/browser` runs these tests."""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch(playwright):
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert chromium, "install Chromium, or set CHROMIUM"
    return playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def report(browser, tmp_path):
    """Runs a command on a file's text and opens its report.

    The test fails if the page logs anything, throws, or asks for anything but itself.
    """
    output = tmp_path / "report.html"
    contexts, faults = [], []

    def note_request(request):
        if request.url.partition("#")[0] != output.as_uri():
            faults.append(request.url)

    def open_report(command, name, text, *flags, status=0, **device):
        source = tmp_path / name
        source.write_text(text, encoding="utf-8")
        binary = os.environ.get("TACTICA", "target/debug/tactica")
        arguments = [binary, command, source, "--to", "html", "-o", output, *flags]
        run = subprocess.run(arguments, capture_output=True, text=True, check=False)
        assert run.returncode == status, run.stderr

        contexts.append(browser.new_context(offline=True, **device))
        page = contexts[-1].new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("request", note_request)
        page.goto(output.as_uri())
        return page

    yield open_report
    for context in contexts:
        context.close()
    assert faults == []
