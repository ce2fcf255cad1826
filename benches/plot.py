"""plot.py ONE FOUR SIXTEEN: draws docs/performance.svg from the output of `bench cores` on so many cores. Needs matplotlib."""

import sys
from pathlib import Path

import matplotlib.pyplot as plt

CORES = ["1 core", "4 cores", "16 cores"]

plt.rcParams["svg.fonttype"] = "none"
figure, panels = plt.subplots(1, 2, figsize=(9, 3.5), sharey=True, layout="constrained")
for axes, memory in zip(panels, ["pageable", "locked"]):
    for index, (label, path) in enumerate(zip(CORES, sys.argv[1:], strict=True)):
        rows = [fields for fields in map(str.split, Path(path).read_text().splitlines()) if fields[1:2] == [memory]]
        axes.bar([at + 0.27 * (index - 1) for at in range(len(rows))], [float(row[5]) for row in rows], 0.27, label=label)
    axes.axhline(1, color="black", linewidth=0.8)
    axes.set(title=f"{memory} arrays", yscale="log", ylim=(0.5, 1000), xticks=range(len(rows)), xticklabels=[row[0] for row in rows])
panels[0].set(ylabel="round trip, times faster than by hand", yticks=[1, 10, 100, 1000], yticklabels=[1, 10, 100, 1000])
panels[0].legend(frameon=False, loc="upper left")
figure.savefig(Path(__file__).parent.parent / "docs/performance.svg", metadata={"Date": None})
