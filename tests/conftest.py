import os

import pytest

# The test networks are tiny, and torch's threads spin for minutes when the cores are shared.
os.environ.setdefault("OMP_NUM_THREADS", "1")


def pytest_runtest_setup(item):
    if os.name != "posix" and item.get_closest_marker("posix"):
        pytest.skip("needs a POSIX system")
