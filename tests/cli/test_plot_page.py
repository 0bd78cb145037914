"""sweep --plot FILE.html, driven in headless Chromium and compared with the sweep's table."""

import html
import json
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from typing import Any

from support import WOMEN, CommandTest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--user-data-dir=profile",
    "--virtual-time-budget=10000",
]
SVG_NAMESPACE = "http://www.w3.org/2000/svg"
MARKUP_NAME = "</template><script>document.title='run'</script><img src=x>&amp; Éa"

# Operates the page's controls, and records what it then shows.
DRIVER = """
<script type="module">
const select = (selector) => document.querySelector(selector);
const getTexts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
function setInput(selector, value) {
  select(selector).value = value;
  select(selector).dispatchEvent(new Event("input"));
}
function getHighlightedNames() {
  const { top, bottom } = select(".highlight").getBoundingClientRect();
  return [...document.querySelectorAll("#matrix text[text-anchor=end]")].filter((text) => {
    const bounds = text.getBoundingClientRect();
    return top < (bounds.top + bounds.bottom) / 2 && (bounds.top + bounds.bottom) / 2 < bottom;
  }).map((text) => text.textContent);
}
const report = { firstCaption: select("#caption").textContent, levels: [] };
setInput("#query", "RUTH");
for (let index = 0; index <= select("#slider").max; index++) {
  setInput("#slider", index);
  report.levels.push({
    heading: select("#matrix text").textContent,
    result: getTexts("#results td"),
    members: getTexts("#members p"),
    highlighted: getHighlightedNames(),
  });
}
setInput("#query", "&amp; ea");
report.markupResult = getTexts("#results td");
setInput("#query", "no such node");
report.emptyResult = [select("#status").textContent, ...getTexts("#results td, .highlight")];
select("#play").click();
await new Promise((resolve) => setTimeout(resolve, 1500));
select("#play").click();
report.levelAfterPlaying = select("#slider").valueAsNumber;
report.title = document.title;
report.imageCount = document.images.length;
report.overview = getTexts("#overview text");
const output = document.body.appendChild(document.createElement("pre"));
output.textContent = JSON.stringify(report);
</script>
"""


@unittest.skipUnless(CHROMIUM, "chromium is not on PATH")
class SweepPage(CommandTest):
    def drive_page(self, page: str) -> Any:
        uri = Path(self.write("driven.html", page + DRIVER)).resolve().as_uri()
        # Chromium refuses to start as root with its sandbox.
        root_flags = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        command = [str(CHROMIUM), *CHROMIUM_FLAGS, *root_flags, "--dump-dom", uri]
        process = subprocess.run(command, capture_output=True, timeout=100, check=True)
        report = re.search(r"<pre>(.*)</pre>", process.stdout.decode())
        assert report, process.stderr.decode()
        return json.loads(html.unescape(report[1]))

    def test_the_slider_and_the_search_follow_the_table(self) -> None:
        self.write("web.tsv", Path(WOMEN).read_text("utf-8").replace("Flora Price", MARKUP_NAME))
        title = "</title><b>Women"
        result = self.run_with_summary("sweep", "web.tsv", "--plot", "page.html", "--title", title)
        page = self.read("page.html")
        self.assertEqual(re.findall(r"https?://[^'\"]*", page.replace(SVG_NAMESPACE, "")), [])
        report = self.drive_page(page)

        self.assertEqual((report["title"], report["imageCount"]), (title, 0))
        self.assertEqual(report["markupResult"][:2], [MARKUP_NAME, "row"])
        self.assertEqual(report["emptyResult"], ["0 matches among 32 nodes."])
        self.assertIn(f"Level {result.summary['best_level']}:", report["firstCaption"])
        self.assertEqual(report["levelAfterPlaying"], 0)
        self.assertIn("Which nodes stay together", report["overview"])
        levels = zip(report["levels"], result.summary["levels"], strict=True)
        for index, (shown, level) in enumerate(levels):
            community = {line["node"]: line[f"level_{index}"] for line in result.table}
            label = community["Ruth DeSand"]
            self.assertTrue(shown["heading"].startswith(f"{level['communities']} communities"))
            self.assertEqual(shown["result"], ["Ruth DeSand", "row", label])
            self.assertEqual(shown["highlighted"], ["Ruth DeSand"])
            members = [name for line in shown["members"] for name in re.split(": |, ", line)[1:]]
            self.assertCountEqual(members, [node for node in community if community[node] == label])
