"""A bracket that nothing closes, or that closes nothing."""

import re
from collections.abc import Iterator
from itertools import islice

from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity
from stylecheck.rules.shared import is_in_link

_CLOSER_OF = dict(zip("（「『【〔《〈［｛", "）」』】〕》〉］｝", strict=True))
# Writers mix the widths, as in （注), and readers still see a pair.
_WIDE = dict(zip("()｢｣[]", "（）「」［］", strict=True))
_MARKS = re.escape("".join([*_CLOSER_OF, *_CLOSER_OF.values(), *_WIDE]))
_BRACKET = f"[{_MARKS}]"
_PAIRS = "|".join(
    re.escape(opener) + f"[^{_MARKS}]*+" + re.escape(closer)
    for opener, closer in ("（）", "()", "「」", "【】", "[]", "『』")
)
# Nearly every paragraph has only simple pairs, which this settles without a loop in Python.
_ONLY_SIMPLE_PAIRS = re.compile(f"[^{_MARKS}]*+(?:(?:{_PAIRS})[^{_MARKS}]*+)*+")

_MENTIONS = (
    rf"「[!-'*-~]?[{_MARKS}]」",
    rf"『[{_MARKS}]』",
    r"[（(][「」『』【】\[\]][)）]",
    rf"\+[{_MARKS}]\+",
    rf"[\"“'‘] ?[{_MARKS}]+ ?[\"”'’]",
    rf"(?:[きじ]括弧|[きじ]かっこ|[きじ]カッコ) ?[{_MARKS}](?= ?[をがはでとにの])",
    # A function is named as it is typed (SUM( や ROUND( の後), or a mark is set off: 直後が ( なら.
    r"(?<=[A-Z0-9])[(](?= [のをがはとやで])|(?<=[はがを] )[()](?= (?:[のをがはとやで]|なら))",
)
_MENTION = "|".join(_MENTIONS)
_BOUND = r"[^\[\]()（）,，、ぁ-鿿]{1,20}"
_INTERVAL = rf"[\[(（]{_BOUND}[,，、]{_BOUND}[\])）]"
_FACES = (
    r"[:;]-?[()](?![\w◇])",
    r"[(（][\^´｀；;＾・･>＞T_][^\s()（）ぁ-ん]{0,6}(?![^()（）]*[)）])",
    # In a blog, a joking aside is left open on purpose: （以下略, （ﾄﾞﾔｯ, できません（困った
    r"[(（](?:(?:以下略|略|ry|ｒｙ|笑|汗|泣|爆|違|嘘|仮|謎|適当|白目|小声|震え声)(?!\w)|[ｦ-ﾟ])",
    r"(?<=[すたんねっ。！!])\s?[(（]{1,2}[^。．\n]{1,38}(?<![.)）」])(?=\n|\Z)",
    r"[(（][^()（）\n]{1,38}[(（](?:ry|ｒｙ|略|笑|汗|泣|爆)[)）]",
    r"[ｦ-ﾟ][)）]",
    r"[(（][ぁぃぅぇぉ]",
    r"」∠",
    # Between two particles, a bracket is being talked about: 位置は)の右.
    r"[はがを][()][のをがは]",
    # These are symbols of a notation, such as the (? of regular expressions.
    r"[(][?*]",
)
_FACE = "|".join(_FACES)
_NUMBER = r"[0-9０-９]{1,3}|[A-Za-zａ-ｚＡ-Ｚ]|[ivxIVX]{1,4}|[①-⑳ⅰ-ⅹⅠ-Ⅹア-ン一二三四五六七八九十]"
_HEADWORD = r"[※*＊]|注意?|例|参考|補足|備考|出典|出所|資料|[問答誤正]|[Ee]x|cf|e\.g|Note|TODO"
# These come before a closing parenthesis that needs no opener: 1) 記入, 注) and 報告がある2,3)
_ITEM_MARKER = (
    rf"(?:(?<![0-9A-Za-zァ-ヶー])(?:{_NUMBER})|{_HEADWORD}|(?:[A-Z]|ステップ)[0-9]+)[.:： ]?\Z"
)
# Any short word can label a paragraph in the same way: 修正版) …
_LABEL = r"\w+[)）]\s"
_SPACED_MARKER = r"\W[0-9a-z]\) "
_ENDS_QUOTATION = r"(?:」|(?<=」)[)）])[)）]?。?(?:\r?\n|\Z)"
_LONGEST_MARKER = 8
_LONGEST_ASIDE = 50
_LONGEST_NAME = 25
# A quotation or a parenthesis may run over so many characters, and over so many other brackets.
_FARTHEST_PARTNER, _MOST_BETWEEN = 2000, 100


def check(context: Context[Options]) -> Iterator[Report]:
    document = context.document
    is_simple = _ONLY_SIMPLE_PAIRS.fullmatch
    for block in [block for block in document.prose.blocks if not is_simple(block.text)]:
        text = block.text
        # Text with no hiragana is mostly code.
        if not has_hiragana(text):
            continue
        for at, mark in document.memo.call(_unpaired, text):
            # A square bracket is mostly markup that we do not know.
            if text[at] in "[]" or is_in_link(block, at) or _is_in_output(text, at):
                continue
            if mark in _CLOSER_OF and _is_cut_short(text, at):
                continue
            place = block.source_range(at, at + 1)
            if not _has_partner_in(document.text, place, mark) and document.sentences_of(block):
                missing = "閉じ括弧" if mark in _CLOSER_OF else "開き括弧"
                message = f"括弧 {text[at]} に対応する{missing}がありません。"
                yield Report(document.sentence_near(block, at), at, at + 1, message, in_block=True)


def _has_partner_in(source: str, place: tuple[int, int], mark: str) -> bool:
    """Whether the partner is in another paragraph, or in what was read as code: 「$a」と「$b」"""
    (start, end), pair = place, next(pair for pair in _CLOSER_OF.items() if mark in pair)
    if mark in _CLOSER_OF:
        onward = source[end : end + _FARTHEST_PARTNER]
    else:
        onward = source[max(start - _FARTHEST_PARTNER, 0) : start][::-1]
    widths = "".join([*pair, *(half for half, wide in _WIDE.items() if wide in pair)])
    depth = 1
    for other in islice(re.finditer(f"[{re.escape(widths)}]", onward), _MOST_BETWEEN):
        depth += 1 if _WIDE.get(other[0], other[0]) == mark else -1
        if not depth:
            opener = start if mark in _CLOSER_OF else start - other.end()
            return _may_run_on(source, opener, opener + other.end())
    return False


def _may_run_on(source: str, opener: int, closer: int) -> bool:
    """A bracket that opens inside a sentence should close before a paragraph ends in a stop."""
    before = source[max(opener - _LONGEST_MARKER, 0) : opener].rstrip(" 　*_")
    if not before or before.endswith(tuple("。．.！？\n")):
        return True
    # Quoted speech may have paragraphs of its own, and then ends with one of them.
    if re.compile(_ENDS_QUOTATION).match(source, closer):
        return True
    paragraph, *later = re.split(r"\n\s*\n", source[opener:closer], maxsplit=1)
    return not (later and paragraph.rstrip().endswith(tuple("。．.！？")))


def _is_cut_short(text: str, at: int) -> bool:
    """A page's summary stops in mid-sentence: 本が出ました。題は「海辺の"""
    is_last = len(text) - at <= _LONGEST_ASIDE and "。" not in text[at:]
    trails_off = text.endswith(("…", "..."))
    return is_last and (trails_off or (text[at] == "「" and "。" in text and text[-1].isalnum()))


def _is_in_output(text: str, at: int) -> bool:
    """Whether the bracket is deep in a run of ASCII, such as a program's message."""
    around = text[max(0, at - _LONGEST_NAME) : at + _LONGEST_NAME]
    return around.isascii()


def _unpaired(text: str) -> list[tuple[int, str]]:
    """Return the offset and the full-width form of each bracket that has no partner."""
    if not _lone_brackets(text):
        return []
    for pattern in (_MENTION, _INTERVAL):
        text = re.sub(pattern, lambda match: "＿" * len(match[0]), text)
    offsets = _lone_brackets(text)
    return [(at, _WIDE.get(text[at], text[at])) for at in offsets if not _is_in_face(text, at)]


def _lone_brackets(text: str) -> list[int]:
    opened: dict[str, list[int]] = {closer: [] for closer in _CLOSER_OF.values()}
    unopened, doubtful = [], 0
    for bracket in re.finditer(_BRACKET, text):
        at, mark = bracket.start(), _WIDE.get(bracket[0], bracket[0])
        if mark in _CLOSER_OF:
            opened[_CLOSER_OF[mark]].append(at)
        elif opened[mark]:
            opened[mark].pop()
            # This may be an item's marker instead, which leaves the opener for a later closer.
            doubtful += re.fullmatch(_SPACED_MARKER, text[max(at - 2, 0) : at + 2]) is not None
        elif mark == "）" and doubtful:
            doubtful -= 1
        elif mark != "）" or not _needs_no_opener(text, at):
            unopened.append(at)
    return sorted([*unopened, *(at for stack in opened.values() for at in stack)])


def _needs_no_opener(text: str, at: int) -> bool:
    if re.compile(_ITEM_MARKER).search(text, max(0, at - _LONGEST_MARKER), at):
        return True
    return at <= _LONGEST_MARKER and re.match(_LABEL, text) is not None


def _is_in_face(text: str, at: int) -> bool:
    return any(
        re.compile(_FACE).match(text, start, at + _LONGEST_ASIDE)
        for start in range(max(0, at - 2), at + 1)
    )


RULE = Rule(
    name="unmatched-bracket",
    summary="A bracket is never closed, or closes nothing.",
    reason="Readers cannot tell where the note or the quotation ends.",
    wrong="申請書（様式第二号を窓口に提出します。\n",
    right="申請書（様式第二号）を窓口に提出します。\n",
    details="""
        It pairs parentheses, 「」, 『』, 【】, 〔〕, 《》, 〈〉, ［］ and ｛｝, in either width.
        There is no fix. It leaves alone:

        - the markers of items and notes, such as `1)` and `注)`
        - a bracket that is mentioned (「（」), intervals such as `(0, 1]`, faces and joking asides
        - a pair that runs over several paragraphs, or whose other half is in code or a formula
        - half-width square brackets, the text of links, and paragraphs with no hiragana
    """,
    check=check,
    by_default=Severity.HINT,
    presets=("academic", "technical"),
    textlint=("no-unmatched-pair",),
)
