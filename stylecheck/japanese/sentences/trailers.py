"""What follows a sentence's last word: punctuation, emoji, note marks and parentheses."""

import re

from stylecheck.japanese.sentences.brackets import Pair, pair_around

_PART_OF_A_WORD = re.compile(r"[^\W_]|[\u3099\u309a]")
# After one of these the sentence is unfinished, or it ends in code.
_NO_TRAILER = "◇、，,"
_CLOSES_A_NOTE = ")）]］"

_FOOTNOTE_MARK = r"[※*＊†注][0-9０-９]{1,2}"
_LAUGHTER = r"(?<=[ぁ-ん])[wｗ]{1,9}"
_EMOJI_BY_NAME = r"(?<=[ぁ-ん]) ?(?::[a-z+][a-z0-9_-]*: ?)*:[a-z+][a-z0-9_-]*:"
_MARK = re.compile(rf"(?:{_FOOTNOTE_MARK}|{_LAUGHTER}|{_EMOJI_BY_NAME})\Z")
_LONGEST_MARK = 40
_ENDS_A_MARK = "0123456789０１２３４５６７８９wｗ:"

_NUMBERED_PART = r"(?:図|表|式|付録|リスト|文献|注|第|§|(?i:fig|tab|eq))[a-z.]* ?[0-9０-９A-Z◇]"
_CITATION = r"\A[0-9０-９◇][-–,， 0-9０-９◇]*[章節項]?\Z|(?:19|20)[0-9]{2}[a-z]?\Z"
_REFERENCE = re.compile(rf"{_NUMBERED_PART}|{_CITATION}|参照|[前後]述|\A[笑汗泣]\Z")


def is_reference(note: str) -> bool:
    """Whether the words in brackets are of a kind that closes a sentence, such as 表3 or 後述."""
    return _REFERENCE.search(note) is not None


def strip_trailers(text: str, start: int, end: int, pairs: list[Pair]) -> tuple[int, list[Pair]]:
    """Where the words of `text[start:end]` end, and the bracketed notes that follow them.

    In 切れる（既定値の場合）[1]。 the words end after 切れる, and there are two notes.
    """
    notes = []
    while end > start:
        char = text[end - 1]
        if "ぁ" <= char <= "ん":
            break
        if pairs and (pair := pair_around(pairs, end - 1)):
            if char not in _CLOSES_A_NOTE:
                break
            notes.append(pair)
            end = pair.start
        elif char in _ENDS_A_MARK and (
            mark := _MARK.search(text, max(start, end - _LONGEST_MARK), end)
        ):
            end = mark.start()
        elif char in _NO_TRAILER or _PART_OF_A_WORD.match(char):
            break
        else:
            end -= 1
    return end, notes
