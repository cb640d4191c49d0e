"""The forms of verbs and of the copula. One table both recognises and writes an ending."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple
from unicodedata import normalize

from stylecheck.japanese.words.morphology import Morpheme


class Stems(NamedTuple):
    """The parts of one verb that every form is built on."""

    base: str
    continuative: str
    """This comes before ます."""
    negative: str
    """This comes before ない."""
    classical_negative: str
    """This comes before ぬ and ず."""
    past: str
    te: str
    volitional: str


class Inflection(Enum):
    PRESENT = auto()
    PAST = auto()
    NEGATIVE = auto()
    NEGATIVE_PAST = auto()
    VOLITIONAL = auto()
    CONJECTURE = auto()
    PAST_CONJECTURE = auto()
    NEGATIVE_CONJECTURE = auto()
    CONDITIONAL = auto()
    NEGATIVE_CONDITIONAL = auto()
    CONJUNCTIVE = auto()


# Each inflection has its polite forms and then its plain ones. The first form of a style is the
# one that is written, and the others are only recognised.
_FORMS = {
    Inflection.PRESENT: (("{continuative}ます",), ("{base}",)),
    Inflection.PAST: (("{continuative}ました",), ("{past}",)),
    Inflection.NEGATIVE: (
        ("{continuative}ません", "{continuative}ませぬ"),
        ("{negative}ない", "{classical_negative}ぬ", "{classical_negative}ず"),
    ),
    Inflection.NEGATIVE_PAST: (("{continuative}ませんでした",), ("{negative}なかった",)),
    Inflection.VOLITIONAL: (("{continuative}ましょう",), ("{volitional}",)),
    Inflection.CONJECTURE: (("{base}でしょう", "{continuative}ますでしょう"), ("{base}だろう",)),
    Inflection.PAST_CONJECTURE: (
        ("{past}でしょう", "{continuative}ましたでしょう"),
        ("{past}だろう", "{past}ろう"),
    ),
    Inflection.NEGATIVE_CONJECTURE: (
        ("{negative}ないでしょう", "{continuative}ますまい", "{continuative}ませんでしょう"),
        ("{negative}ないだろう", "{base}まい", "{negative}まい"),
    ),
    Inflection.CONDITIONAL: (("{continuative}ましたら",), ("{past}ら",)),
    Inflection.NEGATIVE_CONDITIONAL: (("{continuative}ませんでしたら",), ("{negative}なかったら",)),
    Inflection.CONJUNCTIVE: (("{continuative}まして",), ("{te}",)),
}

COPULAS = {
    "です": ("だ", "である"),
    "でした": ("だった", "であった"),
    "でしょう": ("だろう", "であろう"),
}
"""Each polite copula that ends a sentence, with its だ form and its である form."""

# For the last kana of a dictionary form, this gives the a, i and o rows and the past.
_GODAN = {
    "う": ("わ", "い", "お", "った"),
    "く": ("か", "き", "こ", "いた"),
    "ぐ": ("が", "ぎ", "ご", "いだ"),
    "す": ("さ", "し", "そ", "した"),
    "つ": ("た", "ち", "と", "った"),
    "ぬ": ("な", "に", "の", "んだ"),
    "ぶ": ("ば", "び", "ぼ", "んだ"),
    "む": ("ま", "み", "も", "んだ"),
    "る": ("ら", "り", "ろ", "った"),
}
E_ROW = dict(zip("うくぐすつぬぶむる", "えけげせてねべめれ", strict=True))
"""The kana that takes the place of a verb's last one in 書けば and 書ける."""

_HONORIFIC = {"下さる", "為さる", "いらっしゃる", "仰る", "御座る"}
# These have negatives such as 愛さない, while other verbs in する have ones such as 要しない.
_GODAN_WHEN_NEGATIVE = ("愛する", "略する", "訳する", "託する", "辞する", "害する")


def stems_of(verb: Morpheme) -> Stems | None:
    """Return the stems if the word conjugates as a modern verb, as れる, せる and てる also do."""
    base, kind = verb.base, verb.conjugation
    # The dictionary gives つける as the base of ひもづける's づける.
    if verb.surface and normalize("NFD", verb.surface[0]) == base[:1] + "\u3099":
        base = verb.surface[0] + base[1:]
    if verb.lemma.endswith("得る") and base.endswith(("うる", "得る")):
        return _regular(base, base[:-2] + base[-2].replace("う", "え"))
    if kind.startswith(("上一段", "下一段", "助動詞-レル")) and base.endswith("る"):
        return _regular(base, base[:-1])
    if kind == "カ行変格":
        root, kanji = base[:-2], base.endswith("来る")
        return _regular(base, root + ("来" if kanji else "き"), root + ("来" if kanji else "こ"))
    if kind == "サ行変格" and base.endswith(("する", "ずる")):
        root, voiced = base[:-2], base.endswith("ずる")
        stems = _regular(base, root + ("じ" if voiced else "し"))
        negative = root + "さ" if base.endswith(_GODAN_WHEN_NEGATIVE) else stems.negative
        return stems._replace(negative=negative, classical_negative=root + "せぜ"[voiced])
    if kind.startswith("五段") and base[-1] in _GODAN:
        return _godan(base, verb.lemma)
    return None


def _regular(base: str, stem: str, negative: str = "") -> Stems:
    negative = negative or stem
    return Stems(base, stem, negative, negative, stem + "た", stem + "て", negative + "よう")


def _godan(base: str, lemma: str) -> Stems:
    root = past_root = base[:-1]
    a, i, o, past = _GODAN[base[-1]]
    if lemma in _HONORIFIC or base.endswith("っしゃる"):
        i = "い"
    elif lemma.endswith(("行く", "逝く")):
        past = "った"
        past_root = root[:-1] + "い" if root.endswith("ゆ") else root  # The past of ゆく is いった.
    elif lemma in ("問う", "請う", "乞う"):
        past = "うた"
    te = past[:-1] + ("で" if past.endswith("だ") else "て")
    # ある has no negative of its own: ありません is ない.
    negative = "" if lemma == "有る" else root + a
    return Stems(
        base, root + i, negative, root + a, past_root + past, past_root + te, root + o + "う"
    )


def inflect(stems: Stems, inflection: Inflection, *, polite: bool) -> str:
    return _FORMS[inflection][not polite][0].format_map(stems._asdict())


def spellings(stems: Stems, *, polite: bool) -> Iterator[tuple[str, Inflection]]:
    """Yield every form of the verb in one style."""
    parts = stems._asdict()
    for inflection, forms in _FORMS.items():
        for form in forms[not polite]:
            yield form.format_map(parts), inflection


def potential_of(stems: Stems) -> str:
    """Return the verb that says that one can: 使える, 見られる or 利用できる."""
    if stems.base.endswith("する") and stems.volitional.endswith("しよう"):
        return stems.base.removesuffix("する") + "できる"
    if stems.volitional.endswith("よう"):
        return stems.negative + "られる"
    return stems.base[:-1] + E_ROW[stems.base[-1]] + "る"
