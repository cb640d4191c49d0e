"""Words that name something rather than state it, and so are plain in any document."""

import re

from stylecheck.japanese.sentences.bullets import BULLET
from stylecheck.japanese.sentences.endings import Certainty

_NUMBER = r" ?[0-9０-９]*(?:[-.][0-9]+)*"
_CAPTION = re.compile(
    r"[▲▼△▽*]{0,2}(?:図|表|リスト|写真|Fig\.?|Figure|Table) ?[0-9０-９][-.0-9０-９]*[ 　:：．]+"
    r"(?![にはのをでがとも]|から|より|および|及び|[、，])[\w*「]"
    r"|◇?\s*[▲△](?![▲△])"
)
# What follows one of these keys is a specimen or a task, and not the writer speaking.
_SPECIMEN_KEY = (
    rf"(?:\w{{0,4}}例|例文|例題|用例|誤り?|正|NG|OK|Before|After|[Ee]x\.?|e\.g\.){_NUMBER}"
)
_SPECIMEN = re.compile(rf"\W{{0,2}}{_SPECIMEN_KEY} *[:：)）】\]　]")
# The colons of Re:VIEW, std::vector and 10:30 follow no key.
_COLON = r"(?:：|(?<![!-~]):|:(?![!-~]))"
_KEY = re.compile(
    rf"(?P<key>[^、，:：。．「\r\n]{{1,12}}){_COLON}|【(?P<bracketed>[^】]{{1,12}})】"
)
_TERM = re.compile(rf"[^、，。:：—–]{{1,20}}+(?:{_COLON}|[—–])")
_DEFINED_TERM = re.compile(rf"[^、，。．「(（\r\n]{{0,40}}?(?:{_COLON}|[—–]| --? |[0-9]\))")
# A notice is ordinary prose with a word in front to catch the eye.
_NOTICE = re.compile(
    r"(?i)(?<![訳者])注|警告|重要|補足|ヒント|メモ|備考|追記|note|tip|warning|caution|important"
)

_TOPIC = re.compile(r"[^ぁ-ん][でにとてのへ]?[はも]|[れとのろきてで]は")
_SUBJECT = re.compile(r"[^ぁ-ん]の?が|[れとのろ]が")
_COMMA = re.compile("[、，]")
_POINTS_AHEAD = re.compile("(?:次|つぎ)の(?!章|節|ページ|記事)|以下|下記|[とど]おり|通り")
_READ_MORE = ("詳しく学ぶ", "詳しく見る", "詳しく知る", "もっと見る", "もっと読む", "続きを読む")
# These are looser words for the same, which may as well end a statement unless it has a link.
_MAY_INVITE = re.compile(r"(?:詳細を|詳しく|さらに|もっと|について)(?:学ぶ|読む|見る|知る)\Z")
# These open a note or a comment. Markdown leaves the asterisks in the text when a letter follows
# **量る。**.
_SETS_APART = ("※", "//", "**")
# An arrow points to a picture or an outcome, an icon marks a task, and the rest mark a footnote.
_NOTE_MARK = re.compile(
    r"(?:\A|[\r\n])\s*(?:[←-↓⇒※\U0001f300-\U0001faff]|[-=]>|:[a-z_]+:|\*[0-9]?\))"
)
_PLACEHOLDER = re.compile(r"\s*(?:ここに|あとで|後で)[^、，は]{0,20}(?:入れる|貼る|書く|載せる)")
_ARROWS = ("→", "⇒", "›", "»", ">", "＞", "▶")
_EMOJI_BY_NAME = re.compile(":[a-z+]")
_LONGEST_VALUE = 120
_LONGEST_LABEL = 24
_DICTIONARY_FORM_ENDS = tuple("うくぐすつぶむるい")
_UNFINISHED = tuple("はがをにもてでばと、，")

# Looking a member up on its enum is slow, and this one is wanted for every plain sentence.
_FIRM = Certainty.FIRM


def is_caption(text: str) -> bool:
    """Whether a paragraph opens with the number of a figure, as in 図1 処理の流れ, or with ▲."""
    return _CAPTION.match(text) is not None


def is_specimen(text: str) -> bool:
    """Whether a line opens with 例: or the like, which makes the rest of it an example."""
    return _SPECIMEN.match(text) is not None


def is_marked_as_note(text: str) -> bool:
    """Whether a line of a sentence opens with a mark that sets it apart: ↑ 画面で色を選べる。"""
    return _NOTE_MARK.search(text) is not None


def is_placeholder(words: str) -> bool:
    """Whether words are the writer's reminder of what is still to come: ここに図を入れる。"""
    return _PLACEHOLDER.fullmatch(words) is not None


def opens_item(text: str, start: int) -> bool:
    """Whether the sentence at `start` begins with the marker of a list that is typed as text."""
    return BULLET.match(text, start) is not None


def opens_with_label(text: str, start: int, end: int) -> bool:
    """Whether an item's first sentence is a label and its explanation, as in 色: 選べます."""
    if _TERM.match(text, start, end):
        return True
    line_end = text.find("\n", start, end)
    return line_end > 0 and text.endswith(_DICTIONARY_FORM_ENDS, start, line_end)


def is_unfinished(words: str) -> bool:
    """Whether a line breaks off after a particle or a comma, to go on in a list."""
    return words.rstrip().endswith(_UNFINISHED)


def is_noun_label(words: str, marks: str) -> bool:
    """Whether a line with no predicate and no full stop names something, or leads into it."""
    if marks.startswith((":", "：")) or _KEY.match(words):
        return True
    return len(words) <= _LONGEST_LABEL and not _COMMA.search(words) and not is_unfinished(words)


def has_topic(words: str) -> bool:
    """Whether the words say what they are about with は or も, which a label seldom does."""
    return _TOPIC.search(words) is not None


def invites_to_read(words: str) -> bool:
    """Whether words with a link stand for "Learn more", which 学びます would make a statement."""
    return _MAY_INVITE.search(words[-_LONGEST_LABEL:]) is not None


def certainty_with_full_stop(words: str) -> Certainty:
    """How far plain words with a full stop count as a slip. ※ 概算である。 may be a note."""
    if words.endswith(_READ_MORE):
        return Certainty.LOOSE
    return Certainty.DEBATABLE if words.startswith(_SETS_APART) else _FIRM


def certainty_without_full_stop(words: str, marks: str, *, copula: bool) -> Certainty:
    """How far a line of the body that ends in a plain form and `marks` counts as a slip."""
    # A tab makes the line a row of a table.
    if _KEY.match(words) or words.endswith(_READ_MORE) or "\t" in words:
        return Certainty.LOOSE
    if marks.startswith(_ARROWS):
        return Certainty.LOOSE  # It is the text of a button or a link: 次へ進む →
    if words.startswith(_SETS_APART):
        return Certainty.DEBATABLE if has_topic(words) else Certainty.LOOSE
    past = words.endswith(("た", "だ"))
    if marks.startswith((":", "：")) and not _EMOJI_BY_NAME.match(marks):
        if _POINTS_AHEAD.search(words) or past:
            return Certainty.FIRM
        if "は" not in words and not copula:
            return Certainty.DEBATABLE if _COMMA.search(words) else Certainty.LOOSE
    elif marks[:1] not in "(（":
        return Certainty.FIRM  # An emoji or the like stands for the full stop.
    if copula or has_topic(words):
        return Certainty.FIRM
    # 課長が申請を差し戻す may well name a step, but a longer or past clause tells of one.
    tells = _SUBJECT.search(words) and (past or len(words) > _LONGEST_LABEL)
    return Certainty.DEBATABLE if tells or _COMMA.search(words) else Certainty.LOOSE


def opens_with_key(words: str) -> bool:
    """Whether a sentence is a key and its value, as in 0: 使用しない。"""
    return follows_key(words, 0, len(words))


def start_of_line(text: str, offset: int, longest: int) -> int | None:
    """Where the line of a block that holds an offset starts, unless that is too far back."""
    reach = max(0, offset - longest)
    start = max(text.rfind("\n", reach, offset), text.rfind("\r", reach, offset)) + 1
    return start if start >= reach else None


def follows_term(text: str, start: int, end: int) -> bool:
    """Whether `text[start:end]` is in a line that defines a term, as in 色 — 三つから選べる。"""
    line_start = start_of_line(text, start, _LONGEST_VALUE)
    for opening in (start,) if line_start is None else (start, line_start):
        if term := _DEFINED_TERM.match(text, opening, end):
            return not _NOTICE.search(term[0])
    return False


def follows_key(text: str, start: int, end: int) -> bool:
    """Whether `text[start:end]` is in a line such as 目的: 速くする。 or A: 三つある。"""
    line_start = start_of_line(text, start, _LONGEST_VALUE)
    key = _KEY.match(text, start, end) or (
        line_start is not None and _KEY.match(text, line_start, end)
    )
    return bool(key and not _NOTICE.search(key["key"] or key["bracketed"]))
