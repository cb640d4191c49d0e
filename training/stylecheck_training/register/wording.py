"""The rules that make a formal sentence casual, and where in a sentence each one applies."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import PositiveInt

from stylecheck.japanese.words.conjugation import Stems, stems_of
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.models.style_input import Register
from stylecheck.text.word_search import WordSearch
from stylecheck_training.rule_files import WordsRule, read_rule_lines

_NO_REWRITE, _NOTHING = "?", "-"
_NOUNS = ("名詞", "形状詞", "接尾辞", "代名詞")
_COPULAS = ("です", "でした", "だ", "であ", "なの", "にな")
_ICHIDAN = re.compile("[けれてげめえせねでぎみ]る$")


class Rule(WordsRule):
    style: Register
    """A formal style makes no twins, only more formal sentences."""
    mode: Literal["swap", "insert", "replace", "tail", "i-adjective", "verb"] = "swap"
    """swap: where the sentence has one of the formal wordings. insert: between two words.
    replace: in place of any one word. tail: in place of the rest of the sentence.
    i-adjective and verb: in place of any such word, conjugated as it was."""
    follows: str = ""
    """The kinds of word (see `Site`) that may stand before it, joined by |."""
    word: str = ""
    """The kinds of word at which it may start."""
    precedes: re.Pattern[str] = re.compile("")
    """What must come after it; $ is the end of the sentence's words."""
    twins: PositiveInt
    """For each casual wording."""
    words: str
    """Lines of `formal wordings = casual wordings`. The first formal one is the rewrite: - if the
    casual words are simply dropped, ? if no rewrite would keep their sense."""


class Change(NamedTuple):
    start: int
    end: int
    casual: str
    formal: str | None
    """This is None if no formal wording means the same."""
    is_blamed: bool = True
    """Merely spoken words (けど, ちょっと) are not what makes a sentence casual."""


class Site:
    """A formal sentence without its full stop, with the kinds of each of its words."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> list[Morpheme]:
        return tokenize(self.text + "。")[:-1]

    @cached_property
    def boundaries(self) -> list[int]:
        return [*(word.start for word in self.words), len(self.text)]

    @cached_property
    def kinds(self) -> list[tuple[str, ...]]:
        """Of each word, and last of what stands before the first one."""
        return [*(tuple(self._kinds(n)) for n in range(len(self.words))), ("start",)]

    def is_action(self, index: int) -> bool:
        """Whether a word is the noun of a verb like 検索する."""
        following = [word.lemma for word in self.words[index + 1 : index + 2]]
        return self.words[index].pos == "名詞" and following == ["為る"]

    def _kinds(self, index: int) -> Iterator[str]:
        word, before = self.words[index], self.words[max(index - 1, 0)]
        polite = ("助動詞-マス", "助動詞-デス")
        conjugated = word.pos in ("動詞", "助動詞")
        if word.conjugation in polite or before.conjugation in polite:
            yield from ["polite"] * (
                word.pos == "助動詞" and word.form.startswith(("終止", "連体"))
            )
        elif word.form in ("終止形-一般", "連体形-一般") and "文語" not in word.conjugation:
            is_copula = word.conjugation == "助動詞-ダ" or before.surface + word.base == "である"
            yield "copula" if is_copula else "plain"
        elif conjugated and word.form.startswith("未然"):
            yield "irrealis"
        elif conjugated and word.form.startswith("連用") and word.conjugation != "助動詞-ダ":
            yield "continuative"
        if word.pos in _NOUNS or word.surface == "◇":
            yield from ["noun", "topic"][: 1 + (index < 4)]
        if word.pos == "助詞" and word.surface != "の":
            yield "particle"
        if word.subpos == "接続助詞" and word.surface in "てで":
            yield "te"
        if word.surface in "、，":
            yield "comma"
        if word.surface in "はがてで、，" and 0 < index < 16:
            yield "pause"
        if word.pos == "形容詞" and (word.subpos == "一般" or word.lemma == "良い"):
            yield "i-adjective"
        # To the dictionary, 便利 and 安全 are nouns.
        before_copula = word.pos == "名詞" and self.text.startswith(_COPULAS, word.end)
        if before_copula or (word.pos, word.subpos) == ("形状詞", "一般"):
            yield "na-adjective"
        is_verb = (word.pos == "動詞" and word.subpos == "一般") or self.is_action(index)
        if is_verb and before.pos == "助詞" and before.surface in "をにがはもで":
            yield "predicate"


class Wording(NamedTuple):
    """One casual wording of a rule."""

    rule: Rule
    casual: str
    formal: str | None
    replaces: tuple[str, ...]
    """For a swap."""

    def changes(self, site: Site) -> Iterator[Change]:
        """Every way to apply it."""
        rule = self.rule
        if rule.mode == "swap" and not any(each in site.text for each in self.replaces):
            return
        follows, starts_at = rule.follows.split("|"), rule.word.split("|")
        for index in range(len(site.boundaries)):
            if rule.follows and not any(kind in follows for kind in site.kinds[index - 1]):
                continue
            if rule.word and not any(kind in starts_at for kind in site.kinds[index]):
                continue
            for change in self._changes_at(site, index):
                if rule.precedes.match(site.text, change.end):
                    yield change

    def _changes_at(self, site: Site, index: int) -> Iterator[Change]:
        start, kinds = site.boundaries[index], site.kinds[index]
        ends: list[int] = []
        match self.rule.mode:
            case "swap":
                found = (each for each in self.replaces if site.text.startswith(each, start))
                ends = [end for each in found if (end := start + len(each)) in site.boundaries]
            case "insert":
                ends = [start]
            case "replace":
                ends = site.boundaries[index + 1 : index + 2]
            case "tail":
                ends = [len(site.text)]
            case "i-adjective" if "i-adjective" in kinds:
                yield from self._adjective(site.words[index])
            case "verb" if "predicate" in kinds:
                yield from self._verb(site, index)
        yield from (Change(start, end, self.casual, self.formal) for end in ends)

    def _adjective(self, word: Morpheme) -> Iterator[Change]:
        if word.surface.startswith(word.base[:-1]):
            ending = word.surface[len(word.base) - 1 :]
            casual = self.casual if ending == "い" else self.casual[:-1] + ending
            yield Change(word.start, word.end, casual, self.formal and self.formal[:-1] + ending)

    def _verb(self, site: Site, index: int) -> Iterator[Change]:
        verb = site.words[index + site.is_action(index)]
        if (stems := stems_of(verb)) is None:
            return
        forms = {"past": "", "te": "", "base": "", "continuative": "ま", "negative": "な"}
        for form, following in forms.items():
            if site.text.startswith(getattr(stems, form) + following, verb.start):
                end = verb.start + len(getattr(stems, form))
                formal = self.formal and getattr(_stems(self.formal), form)
                yield Change(
                    site.boundaries[index], end, getattr(_stems(self.casual), form), formal
                )
                return


def _stems(base: str) -> Stems | None:
    """The dictionary lacks most slang verbs, so their class is read from their spelling."""
    kind = "サ行変格" if base.endswith("する") else "下一段" if _ICHIDAN.search(base) else "五段"
    return stems_of(tokenize("する")[0]._replace(conjugation=kind, lemma=base, base=base))


def unused_in(formal_text: str, wordings: list[Wording]) -> Iterator[Wording]:
    """Leave out the wordings that formal text has too."""
    used = {each for _, each in WordSearch(w.casual for w in wordings).find(formal_text)}
    return (wording for wording in wordings if wording.casual not in used)


def read_wordings(path: Path) -> Iterator[Wording]:
    for rule, formals, casuals in read_rule_lines(path, Rule, "formal = casual"):
        formal = {_NO_REWRITE: None, _NOTHING: ""}.get(formals[0], formals[0])
        replaces = tuple(each for each in formals if each not in (_NO_REWRITE, _NOTHING))
        yield from (Wording(rule, casual, formal, replaces) for casual in casuals)
