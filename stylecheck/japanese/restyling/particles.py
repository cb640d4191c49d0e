"""The particles that change with a predicate: a final ね or よ, けど, and a question's か."""

import re

from stylecheck.japanese.restyling.rewrites import Rewrite, doubtful
from stylecheck.japanese.sentences.rhetoric import asks_without_ka

_CHATTY = re.compile(r"(?:よね|ね|よ)[えぇ]?\Z")
_TRAILING = re.compile(r"(?:(?<=から|ので|けど)|(?<=[すたるい][がし]))よ?ね\Z")
_COPULA = re.compile(r"(?:である|(?<![いん])だ)\Z")
_WONDERS = (
    r"(?:ば|たら)(?:いい|よい|良い)[のん]だ"
    r"|(?:なぜ|何|誰|どこ|どう)だ|どう(?:する|なる|した|しよう)"
)
_WONDERS_ALOUD = (
    r"(?:なぜ|なんで|どうして|いったい|一体|ど[これ][をにへで]|何を).{0,40}[るたいなう]んだ"
)
_SURELY_ASKS = re.compile(rf"(?:{_WONDERS}|{_WONDERS_ALOUD})\Z")
_QUESTION_MARKS = ("？", "?")
_SPOKEN_CONJUNCTIONS = {"けども": "が", "けど": "が", "んで": "ので"}
_SOFT_CONJUNCTIONS = {"けれども": "が", "けれど": "が"}


def chatty_particles(particles: str) -> str:
    """Return the ね, よ or よね among a sentence's last particles, which documents do without."""
    match = _CHATTY.search(particles)
    return match[0] if match else ""


def without_trailing_particle(text: str, end: int) -> list[Rewrite]:
    """Take the ね out of a sentence that trails off in a conjunction: 小さくないからね。"""
    match = _TRAILING.search(text, max(0, end - 4), end)
    return doubtful(*match.span(), "") if match else []


def is_marked_as_question(text: str, end: int) -> bool:
    return text.startswith(_QUESTION_MARKS, end)


def is_question(text: str, end: int) -> bool:
    """Whether plain words with no か surely ask something, unlike 何より大切なのだ."""
    if is_marked_as_question(text, end):
        return True
    return asks_without_ka(text[:end]) and _SURELY_ASKS.search(text, 0, end) is not None


def as_tag_question(text: str, rewrite: Rewrite) -> Rewrite:
    """Keep 便利ですよね？ a question once its particles are gone, as 便利ではないか？."""
    predicate = text[: rewrite.start] + rewrite.text
    if copula := _COPULA.search(rewrite.text):
        return rewrite._replace(text=copula.string[: copula.start()] + "ではないか")
    asks = "か" if predicate.endswith(("ろう", "よう")) else "のではないか"
    return rewrite._replace(text=rewrite.text + asks)


def as_polite_question(text: str, rewrite: Rewrite) -> list[Rewrite]:
    """Add the か without which 消えた？ or どれがいいんだ。 would become a statement."""
    if rewrite.text == "です" and text.endswith(("ん", "の"), 0, rewrite.start):
        return doubtful(rewrite.start - 1, rewrite.end, "のでしょうか", "のですか")
    return [rewrite._replace(text=rewrite.text + "か", dependable=False)]


def with_conjunction(text: str, rewrite: Rewrite, *, soft: bool) -> Rewrite:
    """Extend a clause's rewrite over a conjunction of speech, so that ですけど becomes であるが.

    With `soft`, けれど goes as well, though it can be written.
    """
    written = _SPOKEN_CONJUNCTIONS | (_SOFT_CONJUNCTIONS if soft else {})
    for spoken, counterpart in written.items():
        # In しますんです the ん is a noun, and no part of a conjunction.
        if text.startswith(spoken, rewrite.end) and not text.startswith(
            ("んです", "んでし"), rewrite.end
        ):
            return rewrite._replace(end=rewrite.end + len(spoken), text=rewrite.text + counterpart)
    return rewrite
