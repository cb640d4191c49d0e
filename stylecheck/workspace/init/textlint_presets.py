"""Which of textlint's rules a configuration switches on, once its presets are unfolded."""

from collections.abc import Iterator
from typing import NamedTuple

from stylecheck.workspace.tables import Table

JTF = "jtf-style"

_COMMON = """
    sentence-length max-ten no-mix-dearu-desumasu no-double-negative-ja no-dropping-the-ra
    no-doubled-conjunctive-particle-ga no-doubled-conjunction no-doubled-joshi no-nfd
    no-invalid-control-character no-zero-width-spaces
"""
# These are the rules that each preset has on unless it is told otherwise.
_PRESETS = {
    "japanese": f"{_COMMON} no-kangxi-radicals",
    "ja-technical-writing": f"""{_COMMON}
        max-comma max-kanji-continuous-len arabic-kanji-numbers ja-no-mixed-period no-hankaku-kana
        no-exclamation-question-mark ja-no-weak-phrase ja-no-successive-word ja-no-abusage
        ja-no-redundant-expression ja-unnatural-alphabet no-unmatched-pair
    """,
    "ja-spacing": """
        ja-nakaguro-or-halfwidth-space-between-katakana ja-no-space-around-parentheses
        ja-no-space-around-slash ja-no-space-between-full-width ja-space-between-half-and-full-width
        ja-space-after-exclamation ja-space-after-question ja-space-around-code ja-space-around-link
    """,
    JTF: """
        1.1.1 1.1.2 1.1.3 1.1.5 1.2.1 1.2.2 2.1.8 2.1.9 2.1.10 2.2.2 2.2.3 3.1.1 3.1.2 3.2 3.3
        4.1.1 4.1.3 4.2.1 4.2.2 4.2.4 4.2.5 4.2.6 4.2.7 4.2.8 4.2.9
        4.3.1 4.3.2 4.3.3 4.3.4 4.3.5 4.3.6 4.3.7 4.3.8
    """,
}
# A preset's options give way entirely to any that the user writes for the rule.
_PRESET_OPTIONS: dict[str, Table] = {
    "max-comma": {"max": 3},
    "max-kanji-continuous-len": {"max": 6},
}


class TheirRule(NamedTuple):
    name: str
    """The name without its preset. A JTF rule goes by its number alone."""
    preset: str
    is_on: bool
    options: Table


def short_name(name: str) -> str:
    """Turn @textlint-ja/textlint-rule-no-filler into no-filler, and 1.1.1.本文 into 1.1.1."""
    if name[:1].isdigit():
        return ".".join(part for part in name.split(".")[:3] if part.isdigit())
    return name.rpartition("/")[2].lower().removeprefix("textlint-rule-")


def their_rules(rules: Table) -> list[TheirRule]:
    unfolded = {
        (rule.preset, rule.name): rule for key in rules for rule in _unfolded(key, rules[key])
    }
    # A line such as "preset-japanese/max-ten" wins over its preset, wherever it stands.
    for key, given in rules.items():
        preset, _, name = key.rpartition("/")
        if preset := _preset_named(preset):
            rule = _rule(name, preset, given)
            unfolded[preset, rule.name] = rule
    return list(unfolded.values())


def _preset_named(key: str) -> str:
    name = short_name(key).removeprefix("preset-")
    return name if name in _PRESETS else ""


def _unfolded(key: str, given: object) -> Iterator[TheirRule]:
    if not (preset := _preset_named(key)):
        if not _preset_named(key.rpartition("/")[0]):
            yield _rule(key, "", given)
    elif given is not False:
        yield from (_rule(name, preset, True) for name in _PRESETS[preset].split())
        for name, options in given.items() if isinstance(given, dict) else ():
            yield _rule(str(name), preset, options)


def _rule(key: str, preset: str, given: object) -> TheirRule:
    name = short_name(key)
    if isinstance(given, dict):
        return TheirRule(name, preset, True, {str(key): value for key, value in given.items()})
    options = _PRESET_OPTIONS.get(name, {}) if preset else {}
    return TheirRule(name, preset, given is not False, options)
