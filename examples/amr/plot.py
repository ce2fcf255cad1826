"""plot.py FILE PICTURE: draws the patches of the AMR example's checkpoint."""
import sys
import h5py, numpy, matplotlib.pyplot as plt

mesh = h5py.File(sys.argv[1])["checkpoint"]
patches = mesh["patches/it"]
for start, dx, density in zip(patches["start"], patches["dx"], patches["density"]):
    plt.plot(start + dx * (numpy.arange(len(density)) + 0.5), density, ".-")
plt.gca().set(xlabel="x", ylabel="density", title=f"step {mesh['steps'][0]}, one colour for each patch")
plt.savefig(sys.argv[2], dpi=70)
