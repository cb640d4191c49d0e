"""What the options of each of textlint's rules are called here.

An option that is not listed keeps its name, in kebab case, if our rule has one of that name.
"""

import re
from collections.abc import Callable

from stylecheck.workspace.tables import Table

Options = dict[str, object]

PARTS = {
    "many-commas": {"max-ten": "ten", "max-comma": "comma"},
    "repeated-particle": {
        "no-doubled-joshi": "case",
        "no-doubled-conjunctive-particle-ga": "conjunctive-ga",
    },
    "stray-character": {
        "no-nfd": "nfd",
        "no-zero-width-spaces": "zero-width",
        "no-invalid-control-character": "control",
        "no-kangxi-radicals": "radical",
        "no-hankaku-kana": "half-width-kana",
    },
}
"""These rules of ours stand for several of theirs, and `skip` those that the project has off."""

ALL_OFF: dict[str, Options] = {
    "spacing": {
        **dict.fromkeys(("letters", "digits", "code", "links", "brackets"), "off"),
        "japanese": False,
    }
}
"""These rules of ours start with every check off, and each of their rules switches one on."""

_RENAMED = {
    "max-comma": {"max": "max-comma"},
    "prh": {
        "rulePaths": "files",
        "checkLink": "links",
        "checkBlockQuote": "quotations",
        "checkEmphasis": "italics",
        "checkHeader": "headings",
        "checkParagraph": "paragraphs",
    },
}

_NO_SPACES: Options = {"letters": "never", "digits": "never", "styled": False}
_JAPANESE_MARKS: Options = {"comma": "、", "period": "。"}
# This is what each of their rules means before it is given any option.
_IMPLIED: dict[str, Options] = {
    "max-comma": {"max-comma": 4},
    "max-kanji-continuous-len": {"max": 5},
    "prh": {"italics": False},
    "ja-no-space-around-slash": {"slashes": "never"},
    "2.1.8": {"digits": "half"},
    "2.1.9": {"letters": "half"},
    **dict.fromkeys(("1.2.1", "1.2.2", "4.1.3"), _JAPANESE_MARKS),
    **dict.fromkeys(("ja-space-between-half-and-full-width", "3.1.1"), _NO_SPACES),
    **{name: {"brackets": "never"} for name in ("ja-no-space-around-parentheses", "3.3")},
    **{name: {"japanese": True} for name in ("ja-no-space-between-full-width", "3.1.2")},
    **{name: {"exclamation": True} for name in ("ja-space-after-exclamation", "4.2.1")},
    **{name: {"question": True} for name in ("ja-space-after-question", "4.2.2")},
    **{
        name: {"katakana": True}
        for name in ("ja-nakaguro-or-halfwidth-space-between-katakana", "3.2")
    },
}

_WORDY_PATTERNS = {"dict1": "kanou", "dict2": "dekiru", "dict5": "okonau"}
_JAVASCRIPT_PATTERN = re.compile(r"(?s)/(.+)/([dgimsuvy]*)")


def translated(rule: str, given: Table) -> tuple[Options, dict[str, tuple[str, object]]]:
    """Return the options that their rule comes to, and our name and value for each other one."""
    rest = dict(given)
    options = _IMPLIED.get(rule, {}) | (_COMBINED[rule](rest) if rule in _COMBINED else {})
    renamed = _RENAMED.get(rule, {}) | {"allows": "allow"}
    return options, {
        key: (renamed.get(key) or re.sub(r"(?=[A-Z])|_", "-", key).lower(), value)
        for key, value in rest.items()
    }


def python_pattern(entry: object) -> object:
    """Rewrite a /pattern/ of JavaScript's for `allow`, and leave anything else as it is."""
    if not (isinstance(entry, str) and (written := _JAVASCRIPT_PATTERN.fullmatch(entry))):
        return entry
    source = re.sub(r"\(\?<(?=\w)", "(?P<", written[1])
    return f"/{source}/{re.sub('[^ims]', '', written[2])}"


def _between_widths(given: Options) -> Options:
    space, spares_marks = given.pop("space", "never"), given.pop("exceptPunctuation", True)
    if isinstance(space, list):
        kinds = {"letters": "alphabets", "digits": "numbers"}
        options: Options = {key: "always" if kinds[key] in space else "never" for key in kinds}
        options |= {"punctuation": "always"} if "punctuation" in space else {}
    else:
        options = {"letters": space, "digits": space} | (
            {} if spares_marks else {"punctuation": space}
        )
    return options | {"styled": bool(given.pop("lintStyledNode", False))}


def _around(key: str) -> Callable[[Options], Options]:
    def sides(given: Options) -> Options:
        before, after = bool(given.pop("before", False)), bool(given.pop("after", False))
        return {key: (("never", "after"), ("before", "always"))[before][after]}

    return sides


def _wordy(given: Options) -> Options:
    listed = given.pop("dictOptions", None)
    entries = listed if isinstance(listed, dict) else {}
    skip: list[object] = []
    allow: list[object] = []
    for theirs, name in _WORDY_PATTERNS.items():
        match entries.get(theirs):
            case {"disabled": True}:
                skip.append(name)
            case {"allows": list(words)}:
                allow += words
    return {key: value for key, value in {"skip": skip, "allow": allow}.items() if value}


# Each of these takes the keys that it understands out of the options that it is given.
_COMBINED: dict[str, Callable[[Options], Options]] = {
    "ja-space-between-half-and-full-width": _between_widths,
    "ja-space-around-code": _around("code"),
    "ja-space-around-link": _around("links"),
    "ja-space-around-emphasis": _around("emphasis"),
    "ja-space-around-strong": _around("emphasis"),
    "ja-no-redundant-expression": _wordy,
}
