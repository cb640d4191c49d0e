from itertools import product

import pytest
import torch

from stylecheck_training.search import beam_search, forbid_repeats

END, WORDS, LONGEST = 0, 4, 4


def markov_search(tables, **options):
    """Row i's next token depends on its last one, by tables[i]."""

    def advance(tokens, state):
        return tables[state[0], tokens], state

    first = torch.ones(len(tables), dtype=torch.long)
    state = (torch.arange(len(tables)),)
    return beam_search(advance, first, state, end=END, max_length=LONGEST, **options)


def random_tables(count):
    generator = torch.Generator().manual_seed(0)
    return (2 * torch.randn(count, WORDS, WORDS, generator=generator)).log_softmax(-1)


def test_a_wide_beam_finds_what_exhaustive_search_finds():
    def score(table, words):
        path = [1, *words, END][: LONGEST + 1]
        return float(table[path[:-1], path[1:]].sum())

    sentences = [
        list(words)
        for length in range(LONGEST + 1)
        for words in product(range(1, WORDS), repeat=length)
    ]
    tables = random_tables(10)
    for table, found in zip(tables, markov_search(tables, beam=128), strict=True):
        expected = sorted((score(table, words) for words in sentences), reverse=True)
        assert [each.score for each in found] == pytest.approx(expected, abs=1e-4)
        assert score(table, found[0].tokens) == pytest.approx(expected[0], abs=1e-4)


def test_a_beam_of_one_is_greedy():
    tables = random_tables(30)
    for table, (found,) in zip(tables, markov_search(tables, beam=1), strict=True):
        path = [1]
        while len(path) <= LONGEST and (token := int(table[path[-1]].argmax())) != END:
            path.append(token)
        assert found.tokens == path[1:]


def test_a_row_does_not_depend_on_the_rest_of_its_batch():
    tables = random_tables(20)
    alone = [markov_search(table[None], beam=3, length_penalty=1.0)[0] for table in tables]
    assert markov_search(tables, beam=3, length_penalty=1.0) == alone


def test_a_run_of_tokens_cannot_be_written_twice():
    scores = torch.zeros(3, WORDS)
    forbid_repeats(scores, torch.tensor([[1, 2, 3, 1, 2], [0, 1, 2, 2, 2], [1, 2, 3, 2, 1]]), 3)
    assert scores.isinf().nonzero().tolist() == [[0, 3], [1, 2]]
