"""What the tests of every format ask: which sentences are read, and what a fix leaves."""

import pytest

import stylecheck
from stylecheck.document.settings import DEFAULT_SCOPES, Policy, Settings
from stylecheck.engine.inspection import targets_of
from stylecheck.formats import FORMATS, format_named

EVERY_SCOPE = Settings(scopes=dict.fromkeys(DEFAULT_SCOPES, Policy.BODY))
each_format = pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.name)


def sentences(name, source):
    """The sentences, joined by |, each with its scope unless that is the body."""
    targets = targets_of(source, format_named(name), EVERY_SCOPE)
    return "|".join(
        f"{sentence.scope}:{sentence.text.strip()}".removeprefix("body:")
        for sentence in targets.styled
    )


def convert(name, source, to):
    return stylecheck.convert(source, to=to, format=name, settings=EVERY_SCOPE)
