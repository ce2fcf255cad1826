"""plot.py RESULTS: draws docs/performance.svg from the output of `bench`. Needs matplotlib."""

import sys
from pathlib import Path

import matplotlib.pyplot as plt

WAYS = {"hand": "by hand", "all": "fmirror", "root": "fmirror, mirror_root", "link": "two pinned copies"}

totals: dict[str, dict[str, float]] = {way: {} for way in WAYS}
for fields in map(str.split, Path(sys.argv[1]).read_text().splitlines()):
    if len(fields) >= 7 and fields[1] in WAYS:
        totals[fields[1]].setdefault(fields[0], float(fields[6]))

plt.rcParams["svg.fonttype"] = "none"
figure, axes = plt.subplots(figsize=(8, 3.5), layout="constrained")
for index, (way, label) in enumerate(WAYS.items()):
    axes.bar([at + 0.2 * index - 0.3 for at in range(len(totals[way]))], totals[way].values(), 0.2, label=label)
axes.set(yscale="log", ylabel="round trip, ms", xticks=range(len(totals["hand"])), xticklabels=list(totals["hand"]))
axes.legend(frameon=False)
figure.savefig(Path(__file__).parent.parent / "docs/performance.svg", metadata={"Date": None})
