import numpy as np
import pytest

from stylecheck_training import bootstrap


def test_the_interval_of_a_mean_is_two_standard_errors_wide_on_each_side():
    value, low, high = bootstrap.interval([0, 1] * 200)
    assert (value, low, high) == pytest.approx((0.5, 0.451, 0.549), abs=0.008)


def test_pairing_sees_a_small_steady_gain_under_large_noise():
    scores = np.random.default_rng(0).normal(size=200)
    difference, p_value = bootstrap.paired(scores, scores + 0.01)
    assert difference == pytest.approx((0.01, 0.01, 0.01))
    assert p_value < 0.01


def test_a_system_does_not_differ_from_itself():
    assert bootstrap.paired([1, 2, 3], [1, 2, 3]) == ((0, 0, 0), 1)
