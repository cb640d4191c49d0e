"""What the tests of every format ask: which sentences are read, and what a fix leaves."""

import pytest

import stylecheck
from benchmarks.samples import MARKUP_FORMATS
from stylecheck.document.settings import DEFAULT_SCOPES, Policy, Settings
from stylecheck.engine.inspection import targets_of
from stylecheck.formats import format_named
from stylecheck.formats.blocks import ProseOptions

EVERY_SCOPE = Settings(scopes=dict.fromkeys(DEFAULT_SCOPES, Policy.BODY))
each_format = pytest.mark.parametrize("format", MARKUP_FORMATS, ids=lambda format: format.name)


def sentences(name, source):
    """The sentences, joined by |, each with its scope unless that is the body."""
    targets = targets_of(source, format_named(name), EVERY_SCOPE)
    return "|".join(
        f"{sentence.scope}:{sentence.text.strip()}".removeprefix("body:")
        for sentence in targets.styled
    )


def convert(name, source, to):
    return stylecheck.convert(source, to=to, format=name, settings=EVERY_SCOPE)


def prose(name, source, read=(), skip=()):
    """The blocks, joined by | and each with its scope, and then what went unread.

    That is ?name×count for an unknown construct, and !opener×count for an unclosed one.

    The same must come of the file as Windows saves it.
    """
    options = ProseOptions(read=frozenset(read), skip=frozenset(skip))
    described = []
    for saved in (source, "\ufeff" + source.replace("\n", "\r\n")):
        parsed = format_named(name).parse(saved, options)
        blocks = [
            f"{block.scope}:{block.text.strip()}".removeprefix("body:").replace("\n", "")
            for block in parsed.blocks
        ]
        unread = [f"{'!' if u.unclosed else '?'}{u.name}×{u.sentences}" for u in parsed.unread]
        described.append("|".join(blocks + unread))
    assert described[0] == described[1]
    return described[0]
