"""Estimates of the mutual information of two vectors, in nats, that can be trained against."""

import math

import torch
from torch import Tensor, nn


def knn_entropy(points: Tensor, neighbours: int, resolution: float = 1e-6) -> Tensor:
    """The Kozachenko-Leonenko estimate, from each point's distance to its k-th neighbour.

    Distances under `resolution` count as that, or repeated points would have entropy -inf.
    """
    count, size = points.shape
    with torch.no_grad():
        # The nearest point is the point itself.
        kth = torch.cdist(points, points).topk(neighbours + 1, largest=False).indices[:, -1]
    squared = (points - points[kth]).square().sum(1) + resolution**2
    digammas = torch.tensor([count, neighbours]).digamma()
    log_unit_ball = size / 2 * math.log(math.pi) - math.lgamma(size / 2 + 1)
    return digammas[0] - digammas[1] + log_unit_ball + size / 2 * squared.log().mean()


class NeighbourInformation(nn.Module):
    """H(m) + H(s) - H(m, s).

    Kraskov's final estimator is less biased, but it counts neighbours, and a count has no gradient.
    """

    def __init__(self, neighbours: int = 3, resolution: float = 1e-6) -> None:
        super().__init__()
        self.neighbours = neighbours
        self.resolution = resolution

    def forward(self, meaning: Tensor, style: Tensor) -> Tensor:
        apart_m, apart_s, joint = (
            knn_entropy(points, self.neighbours, self.resolution)
            for points in (meaning, style, torch.cat([meaning, style], 1))
        )
        return apart_m + apart_s - joint


class ClubInformation(nn.Module):
    """CLUB (Cheng et al., 2020): an upper bound, from a Gaussian guess at the style given the
    meaning. The guess is fitted by `misfit`; the bound moves only the vectors."""

    def __init__(self, size: int, hidden: int = 128) -> None:
        super().__init__()
        self.guess = nn.Sequential(nn.Linear(size, hidden), nn.ReLU(), nn.Linear(hidden, 2 * size))

    def forward(self, meaning: Tensor, style: Tensor) -> Tensor:
        mean, log_variance = _gaussian(frozen(self.guess, meaning))
        paired = (style - mean).square()
        # The mean over every pairing, without building the (batch, batch, size) tensor.
        unpaired = (style.mean(0) - mean).square() + style.var(0, correction=0)
        return ((unpaired - paired) / (2 * log_variance.exp())).sum(1).mean()

    def misfit(self, meaning: Tensor, style: Tensor) -> Tensor:
        mean, log_variance = _gaussian(self.guess(meaning.detach()))
        return ((style.detach() - mean).square() / log_variance.exp() + log_variance).mean()


def _gaussian(output: Tensor) -> tuple[Tensor, Tensor]:
    mean, spread = output.chunk(2, 1)
    return mean, 3 * spread.tanh()


def frozen(module: nn.Module, inputs: Tensor) -> Tensor:
    """The module's output, with a gradient for its inputs and none for its weights.

    This lets two networks with opposite aims share one loss and one optimiser.
    """
    weights = {name: weight.detach() for name, weight in module.named_parameters()}
    output: Tensor = torch.func.functional_call(module, weights, (inputs,))
    return output
