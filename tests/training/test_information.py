"""The estimators, on Gaussians whose mutual information is known."""

import math

import pytest
import torch

from stylecheck_training.adnet.information import ClubInformation, NeighbourInformation, knn_entropy


def gaussians(correlation, size, count=2000):
    torch.manual_seed(0)
    x, noise = torch.randn(2, count, size)
    return x, correlation * x + math.sqrt(1 - correlation**2) * noise


def information(correlation, size):
    return -size / 2 * math.log(1 - correlation**2)


@pytest.mark.parametrize(("size", "deviation"), [(1, 1.0), (2, 0.1), (3, 5.0)])
def test_entropy_of_a_gaussian(size, deviation):
    points = deviation * gaussians(0, size)[0]
    entropy = size / 2 * math.log(2 * math.pi * math.e * deviation**2)
    assert knn_entropy(points, 3).item() == pytest.approx(entropy, abs=0.1)


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("correlation", [0.0, 0.5, 0.9])
def test_neighbours_find_the_information(correlation, size):
    estimate = NeighbourInformation()(*gaussians(correlation, size)).item()
    assert estimate == pytest.approx(information(correlation, size), abs=0.1)


def test_repeated_points_have_a_gradient():
    style = torch.zeros(20, 4, requires_grad=True)
    NeighbourInformation()(torch.randn(20, 4), style).backward()
    assert style.grad.isfinite().all()


def fitted_club(x, y):
    club = ClubInformation(x.shape[1], hidden=16)
    optimizer = torch.optim.Adam(club.parameters(), 0.03)
    for _ in range(150):
        optimizer.zero_grad()
        club.misfit(x, y).backward()
        optimizer.step()
    return club


@pytest.mark.parametrize("correlation", [0.5, 0.8])
def test_club_reaches_its_known_bound(correlation):
    x, y = gaussians(correlation, 2)
    estimate = fitted_club(x, y)(x, y).item()
    assert estimate == pytest.approx(2 * correlation**2 / (1 - correlation**2), rel=0.2)
    assert estimate > information(correlation, 2)


@pytest.mark.parametrize("estimator", ["knn", "club"])
def test_descending_the_estimate_lowers_the_true_information(estimator):
    angle = torch.tensor(math.asin(0.9), requires_grad=True)
    club = fitted_club(*gaussians(0.9, 2))
    estimate = club if estimator == "club" else NeighbourInformation()
    optimizer = torch.optim.Adam([{"params": [angle]}, {"params": club.parameters()}], 0.02)
    for _ in range(100):
        x, noise = torch.randn(2, 200, 2)
        y = angle.sin() * x + angle.cos() * noise
        optimizer.zero_grad()
        (estimate(x, y) + club.misfit(x, y)).backward()
        optimizer.step()
    assert information(angle.sin().item(), 2) < 0.1 * information(0.9, 2)
