import os

# The test networks are tiny, and torch's threads spin for minutes when the cores are shared.
os.environ.setdefault("OMP_NUM_THREADS", "1")
