"""How words look to the predictor. Training imports this, so that both see the same."""

from collections.abc import Sequence

from stylecheck.japanese.words.morphology import Morpheme, tokenize

LSTM_WORDS = 10
"""The number of words before a verb that the LSTM reads."""
CLAUSE_WORDS = 24
"""The number of words before a verb that the clause reader chooses from."""
WORDS_BY_FORMAT = {1: LSTM_WORDS, 2: CLAUSE_WORDS}
"""A model file of format 1 holds the LSTM alone, and one of format 2 a clause reader as well."""
UNKNOWN = 0
"""The id of whatever a vocabulary lacks."""

Features = tuple[str, str, str, str]

START: Features = ("。", "#", "<。", ">。")
"""This fills the window where the sentence is shorter."""
FULL_STOPS = frozenset("。．！？!?")

ENDINGS = (
    *("present", "past", "negative", "negative past", "volitional", "voice", "wish"),
    *("te", "continuing", "modifying", "other"),
)
_CHARACTERS_PER_WORD = 4.8
_GRAMMAR = frozenset(("助詞", "助動詞", "補助記号"))
_NOUNS = frozenset(("名詞", "代名詞", "接頭辞"))


def features(word: Morpheme) -> Features:
    """A word that is too rare to be known still has a class, and characters: 雷雨 ends in 雨."""
    edges = f"<{word.surface[0]}", f">{word.surface[-1]}"
    # MeCab tags the で of 駅であった by its own guess at the verb, which is what is in question.
    if word.pos in _GRAMMAR:
        return word.surface, "#", *edges
    return word.lemma, f"#{word.pos}{word.subpos}", *edges


def window(before: str, length: int) -> list[Features]:
    """The last words of the sentence that `before` ends in."""
    words: list[Features] = []
    for word in tokenize(before[-round(_CHARACTERS_PER_WORD * length) :]):
        words = [] if word.surface in FULL_STOPS else [*words, features(word)]
    return [*[START] * length, *words][-length:]


def lexeme(verb: Morpheme) -> str:
    """One name for all the spellings of a verb: 会う, 遭う and あう."""
    return f"{verb.lemma} {verb.reading} {verb.conjugation.partition('-')[0]}"


def spelling(verb: Morpheme) -> str:
    return f"{lexeme(verb)} {verb.base}"


def is_kana(word: str) -> bool:
    return max(word) <= "ゖ"


def ending(words: Sequence[Morpheme], verb: int) -> int:
    """What follows the verb, as an index into `ENDINGS`. 行った and 行きました are both past."""
    form, after = words[verb].form, verb + 1
    lemmas = set()
    while after < len(words) and words[after].pos == "助動詞":
        lemmas.add(words[after].lemma)
        if words[after].lemma == "ます":
            form = words[after].form
        after += 1
    following = words[after] if after < len(words) else None
    if lemmas & {"れる", "られる", "せる", "させる"}:
        name = "voice"
    elif "たい" in lemmas:
        name = "wish"
    elif lemmas & {"ない", "ず"}:
        name = "negative past" if "た" in lemmas else "negative"
    elif following and following.pos in _NOUNS and (lemmas or form.startswith("連体")):
        name = "modifying"
    elif "た" in lemmas:
        name = "past"
    elif form.startswith("連用"):
        name = "te" if "てる" in lemmas or (following and following.lemma == "て") else "continuing"
    elif form.startswith("意志"):
        name = "volitional"
    else:
        name = "present" if form.startswith(("終止", "連体")) else "other"
    return ENDINGS.index(name)
