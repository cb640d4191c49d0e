"""Finds the kanji numerals that count something."""

import re
from collections.abc import Iterator
from functools import cache

from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.rules.shared import word_list
from stylecheck.text.edits import Edit

_DIGITS = "〇一二三四五六七八九"
_UNITS = {"千": 1000, "百": 100, "十": 10}
_NUMERALS = f"{_DIGITS}十百千万億兆"
_UP_TO_THOUSANDS = "".join(f"([{_DIGITS}]?{unit})?" for unit in _UNITS) + "(.?)"
_DATE_UNITS = tuple("年月日時分泊")
# A number is rough after 数 or 何, and also in 二、三日 and 三分の一.
_NOT_EXACT = rf"(?:[月週]数|[何幾両廿0-9０-９]|[{_NUMERALS}][、，・〜～~点]|[{_NUMERALS}]分の)\Z"
# 一 is a number like any other in 第一章, 四月一日, 一つ目 and 一泊二日.
_SERIES_GOES_ON = "(?:目|め(?![ぁ-ん])|め[のはがをに]|[二三四五六七八九十]+[日月分秒])"
_IN_A_SERIES = rf"(?:第|[{_NUMERALS}][年月日時])\Z"
# Here 一 (written ～) means "a", "another", "any" or "a mere", and no other number could stand.
_FIGURES_OF_ONE = (
    "(?:もう|また|たった|ただ|何か|なにか)～",
    "(?:の|今|いま)～つ",
    "～[つ個回件台枚冊円秒](?:も|でも|たりと|きり|限り|と[っし]て)",
    "(?:[こそ]れ|この)～.で",
    "[^\\Wぁ-ん]～つ(?:で(?![すしあは])|という)",
    "(?:[こそあ]の|今回の|例の)～件",
    "[うくすつぶむるたないの]～冊",
    "のも～つ(?:です|だ|で[あし])",
    "～回[、，]",
    "(?:^|[てでらず、，])～回(?![のにでをはがとだしずあ当以0-9])",
)
_CONTEXT = 12


@cache
def _count() -> re.Pattern[str]:
    counters = sorted(
        word_list(__file__, "plain_counters.txt") | word_list(__file__, "counters.txt"),
        key=len,
        reverse=True,
    )
    return re.compile(f"([{_NUMERALS}]{{1,24}}+)({'|'.join(counters)})")


def counts_in_kanji(text: str) -> list[tuple[Edit, bool]]:
    """Return each count's rewrite in digits, and whether it is safe.

    To rewrite only some would leave 一割から5割, so one doubt makes all of a sentence's unsafe.
    """
    counts = list(_counts(text))
    all_safe = all(safe for _, safe in counts)
    return [(change, all_safe) for change, _ in counts]


def _counts(text: str) -> Iterator[tuple[Edit, bool]]:
    matches = list(_count().finditer(text))
    # Beside 五割, 一割 is a count too, and the two must not end up written in different ways.
    counted = {match[2] for match in matches if match[1] != "一"}
    for match in matches:
        (start, end), (number, counter) = match.span(), match.groups()
        shift = max(start - _CONTEXT, 0)
        before, after = text[shift:start], text[end : end + _CONTEXT]
        is_series = bool(
            re.search(_IN_A_SERIES, before) or (number == "一" and re.match(_SERIES_GOES_ON, after))
        )
        if number == "一" and not is_series and not _one_counts(before, counter, after, counted):
            continue
        digits = _in_digits(number)
        is_fraction = counter == "分" and re.match(f"の[{_NUMERALS}]", after)
        if not digits or is_fraction or re.search(_NOT_EXACT, before):
            continue
        # 十分 and 二分 are minutes in 十分間 and 三時十分.
        is_time = counter == "分" and (is_series or after.startswith(("後", "前", "以内", "ほど")))
        if not is_time and _is_idiom(before + match[0] + after, len(before)):
            continue
        if _stands_alone(before, number, counter, after):
            is_figure = number in ("百", "千") or (number == "一" and not is_series)
            safe = not is_figure and _is_literal(match[0], counter, after)
            yield Edit(start, end, digits + counter), safe


def _one_counts(before: str, counter: str, after: str, counted: set[str]) -> bool:
    if counter not in word_list(__file__, "plain_counters.txt"):
        return counter in counted and counter in word_list(__file__, "literal_counters.txt")
    around = "～".join(side.replace("～", "-") for side in (before, counter + after))
    return re.search("|".join(_FIGURES_OF_ONE), around) is None


def _is_literal(count: str, counter: str, after: str) -> bool:
    """The others make too many names and figures of speech: 五色, 三十一文字, 五台山, 三枚目."""
    lists = ("plain_counters.txt", "literal_counters.txt")
    is_literal = any(counter in word_list(__file__, name) for name in lists)
    # 二人 is often "the two of them".
    is_figure = count == "二人" or (counter, after[:1]) == ("枚", "目")
    return is_literal and not is_figure and not _goes_on_as_compound(after)


def _goes_on_as_compound(after: str) -> bool:
    if after.startswith(tuple(word_list(__file__, "suffixes.txt"))) or _count().match(after):
        return False
    return _starts_with_noun(tokenize(after), 0)


def _in_digits(number: str) -> str | None:
    """Return 2024 for 二千二十四 or 二〇二四, 3万 for 三万, and None for 二三 or 万."""
    if "〇" in number and set(number) <= set(_DIGITS):
        return None if number[0] == "〇" else "".join(str(_DIGITS.index(each)) for each in number)
    written = ""
    for group, myriad in re.findall("([^万億兆]*)([万億兆]?)", number)[:-1]:
        match = re.fullmatch(_UP_TO_THOUSANDS, group)
        if not (group and match) or match[4] in _UNITS:
            return None
        value = _DIGITS.find(match[4])
        for part in filter(None, match.groups()[:3]):
            value += _UNITS[part[-1]] * (_DIGITS.index(part[0]) if len(part) == 2 else 1)
        written += f"{value}{myriad}"
    return written


def _is_idiom(text: str, at: int) -> bool:
    """Whether a listed idiom covers the offset."""
    return any(
        text.find(idiom, max(at - len(idiom) + 1, 0), at + len(idiom)) >= 0
        for idiom in word_list(__file__, "idioms.txt")
        if text[at] in idiom
    )


def _stands_alone(before: str, number: str, counter: str, after: str) -> bool:
    """Whether the count is no part of a longer word or a name, such as 唯一, 二人三脚 or 四日市."""
    start, end = len(before), len(before + number + counter)
    words = tokenize(before + number + counter + after)
    own = [word for word in words if word.end > start and word.start < end]
    previous = [word for word in words if word.end == start]
    following = [word for word in words if word.start >= end]
    if own[0].start != start or any(word.subpos == "固有名詞" for word in own):
        return False
    # The 数 of 毎秒数十回 is a word of its own, unlike that of 件数.
    if previous and previous[0].surface == "数":
        return False
    if after.startswith(tuple(suffixes := word_list(__file__, "suffixes.txt"))):
        return own[-1].end == end or own[-1].surface[end - own[-1].start :] in suffixes
    if own[-1].end != end:
        return False
    if counter in _DATE_UNITS and _count().match(after):
        return True
    return len(counter) > 1 or counter in "つ個回件台冊" or not _starts_with_noun(following, end)


def _starts_with_noun(words: list[Morpheme], at: int) -> bool:
    """A noun that takes する does not count, since it is the verb of 三人参加した."""
    if not words or words[0].start != at or words[0].pos not in ("名詞", "接尾辞"):
        return False
    is_verb = len(words) > 1 and words[1].lemma in ("為る", "出来る")
    return not is_verb and "一" <= words[0].surface[0] <= "鿿"
