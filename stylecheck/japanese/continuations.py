"""Words which show that the sentence before them has not really ended."""

import re

_PUNCTUATION = r"[。．.、，,！？!?(（:：]"
_AFTER_POLITE_FORM = r"[がしかねよとら]|ので|のに|けれ?ど|でし|よう|って"
_EXTENDS_POLITE_FORM = re.compile(rf"\s*(?:{_PUNCTUATION}|{_AFTER_POLITE_FORM})")

_AND_SO_ON = r"など|等[をがのでには、]|とか(?!く)|といった|のよう[なに]|みたい[なに]"
# ということで, というわけで and といっても open a sentence of their own.
_SAYING = r"って|と(?:いう|言う)(?!こと[でかはは]|わけ|訳|の[はも]|か|より)|と(?:いっ|言っ)て(?!も)"
_VERB_OF_REPORT = r"と[思考書表感聞出]|と言[いわ]"
_CASE_PARTICLE = r"を|[にがはで](?:なり|あ[りる])"
_QUOTES = re.compile(rf"\s*(?:{_AND_SO_ON}|{_SAYING}|{_VERB_OF_REPORT}|{_CASE_PARTICLE})")

# The kana of a particle also start ordinary words, such as のち, ところで and はじめに.
_PARTICLE = (
    r"[のをがへ](?!ち|ん)|と(?!ころ|ても|りあ|くに|にかく)|[にでは](?![ぁ-ん])|に[はもなつよす]"
    r"|で[すあき]|など|等|から|より|もしくは|または"
)
_DEPENDENT_NOUN = r"こと|もの|ため|よう[にな]|場合|とき|わけ|必要が"
_CANNOT_OPEN = re.compile(rf"\s*(?:{_PARTICLE}|{_DEPENDENT_NOUN})")


def extends_polite_form(text: str, start: int) -> bool:
    """Whether a wrapped line goes on from the polite form before it, as in します⏎が、."""
    return _EXTENDS_POLITE_FORM.match(text, start) is not None


def quotes_what_precedes(text: str, start: int) -> bool:
    """Whether the words at `start` quote the sentence before them, as in できる！と思った。"""
    return _QUOTES.match(text, start) is not None


def continues_sentence(text: str) -> bool:
    """Whether a paragraph opens with a word that cannot open a sentence."""
    return _CANNOT_OPEN.match(text) is not None
