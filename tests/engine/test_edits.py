"""A version that is inspected with the help of the one before it has the same findings."""

import random

import pytest

from stylecheck import Settings
from stylecheck.engine.inspection import Inspection
from stylecheck.engine.registry import GROUPS, all_rules
from stylecheck.formats import format_named

MARKDOWN = format_named("markdown")
EVERY_RULE = Settings(select=frozenset(GROUPS))
PARAGRAPHS = [rule.wrong for rule in all_rules()]


def edited(text, chance):
    """Add a faulty paragraph, delete a stretch, or do both in different places."""
    if chance.random() < 0.7:
        at = chance.randint(0, len(text))
        text = f"{text[:at]}\n{chance.choice(PARAGRAPHS)}\n{text[at:]}"
    if chance.random() < 0.5:
        at = chance.randint(0, len(text))
        text = text[:at] + text[at + chance.choice([1, 3, 60]) :]
    return text


@pytest.mark.parametrize("seed", range(3))
def test_a_series_of_edits_gives_the_findings_of_a_fresh_inspection(seed):
    chance = random.Random(seed)
    text = "\n".join(chance.sample(PARAGRAPHS, 12) * 2)
    inspection = Inspection(text, MARKDOWN, EVERY_RULE)
    for _ in range(25):
        assert inspection.findings == Inspection(text, MARKDOWN, EVERY_RULE).findings
        text = edited(text, chance)
        inspection = inspection.of_text(text)
