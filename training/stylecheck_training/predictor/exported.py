"""The predictor as a model file, and back again for fine-tuning."""

from copy import deepcopy
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from stylecheck.models.files import ModelName
from stylecheck.models.predictor import load_predictor
from stylecheck.models.predictor_input import LSTM_WORDS, START
from stylecheck_training.model_file import trace, write_model
from stylecheck_training.predictor.clause import ClauseReader
from stylecheck_training.predictor.lexicon import Lexicon
from stylecheck_training.predictor.network import Predictor

# ONNX keeps an LSTM's gates as input, output, forget, cell; torch as input, forget, cell, output.
_GATES_FROM_ONNX = (0, 2, 3, 1)


class _ByteTable(nn.Module):
    """A matrix with a byte per number. Only the rows that are looked up are widened again."""

    codes: Tensor
    scales: Tensor

    def __init__(self, matrix: Tensor) -> None:
        super().__init__()
        scales = matrix.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
        self.register_buffer("codes", (matrix / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, rows: Tensor) -> Tensor:
        return self.codes[rows].float() * self.scales[rows]


class _Ranker(nn.Module):
    """Scores the verbs that it is asked about, which needs no softmax over all the others."""

    def __init__(self, network: Predictor) -> None:
        super().__init__()
        self.network = deepcopy(network)
        if reader := self.network.clause:
            for name in ("words", "pairs"):
                setattr(reader, name, _ByteTable(getattr(reader, name).weight.detach()))
        self.words = _ByteTable(network.words.weight.detach())
        self.verbs = _ByteTable(network.verbs.weight.detach())

    def forward(
        self, words: Tensor, endings: Tensor, verbs: Tensor, spellings: Tensor, traits: Tensor
    ) -> Tensor:
        state = self.network.state(self.words(words[:, -LSTM_WORDS:]).sum(2), endings)
        logits = (self.verbs(verbs) * state[:, None]).sum(-1) + self.network.verbs.bias[verbs]
        clause = self.network.clause_evidence(words, endings, verbs)
        return self.network.scores(logits, clause, verbs, spellings, traits)


def write_predictor(network: Predictor, lexicon: Lexicon, folder: Path) -> Path:
    shapes = {
        "words": (2, network.words_read, len(START)),
        "endings": (2,),
        "verbs": (2, 3),
        "spellings": (2, 3),
    }
    inputs = {name: torch.zeros(shape, dtype=torch.long) for name, shape in shapes.items()}
    graph = trace(_Ranker(network), inputs | {"traits": torch.zeros(2, 3, 2)}, ["scores"])
    vocabularies, format = lexicon._asdict(), 2 if network.clause else 1
    return write_model(
        graph, folder, ModelName.PREDICTOR, format, vocabularies=vocabularies, constants={}
    )


def read_predictor(model_dir: Path | None, dropout: float) -> tuple[Predictor, Lexicon]:
    model = load_predictor(model_dir)
    lexicon = Lexicon(**{name: list(ids) for name, ids in model.vocabularies.items()})
    graph = onnx.load(model.path, load_external_data=False).graph
    stored = {
        each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer
    }

    weights = {name.removeprefix("network."): tensor for name, tensor in stored.items()}
    for table in [name.removesuffix(".codes") for name in weights if name.endswith(".codes")]:
        weights[f"{table}.weight"] = weights[f"{table}.codes"] * weights[f"{table}.scales"]
    for layer, node in enumerate(node for node in graph.node if node.op_type == "LSTM"):
        inward, recurrent, biases = (stored[name][0] for name in node.input[1:4])
        parts = inward, recurrent, *biases.chunk(2)
        for name, part in zip(("weight_ih", "weight_hh", "bias_ih", "bias_hh"), parts, strict=True):
            gates = part.chunk(4)
            weights[f"lstm.{name}_l{layer}"] = torch.cat([gates[i] for i in _GATES_FROM_ONNX])

    embedding, hidden = (weights[f"{table}.weight"].shape[1] for table in ("words", "verbs"))
    network = Predictor(lexicon, embedding, hidden, dropout)
    if "clause.columns" in weights:
        columns, hidden = weights["clause.verbs.weight"].shape
        embedding = weights["clause.words.weight"].shape[1]
        network.clause = ClauseReader(lexicon, columns, embedding, hidden, dropout)
    network.load_state_dict({name: weights[name] for name in network.state_dict()})
    return network.eval(), lexicon
