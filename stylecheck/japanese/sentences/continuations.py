"""Words which show that the sentence before them has not really ended."""

import re

from stylecheck.japanese.words.morphology import tokenize
from stylecheck.japanese.words.normalize import normalized_text

_PUNCTUATION = r"[。．.、，,！？!?(（:：]"
_AFTER_POLITE_FORM = r"[がしかねよとら]|ので|のに|けれ?ど|でし|よう|って"
_EXTENDS_POLITE_FORM = re.compile(rf"\s*(?:{_PUNCTUATION}|{_AFTER_POLITE_FORM})")

# These conjunctions grew out of a quoting と, and open a sentence of their own.
_CONJUNCTION_IN_TO = (
    r"は(?:い|言)(?:え|っても|うものの)|(?:い|言)っても|なると|なれば|すると|すれば|したら"
    r"|(?:いう|言う)(?:ことで(?![すしあ])|ことは|(?:わけ|訳)で(?![すしあはも])|か|より|のも[、，,])|同時に|ともに"
)
# というのは、〜からです gives a reason, and quotes nothing.
_REASON = r"(?:いう|言う)の[はも][^。．]{0,200}(?:から|ため)(?:です|である|だ)"
_QUOTING_TO = rf"(?P<to>と)(?!{_CONJUNCTION_IN_TO}|{_REASON})"
_AND_SO_ON = (
    r"など|等[をがのでにはと々、]|なんて(?!こと[だで])|のよう[なに]|みたい[なに]|的な|[くぐ]らいの"
)
_CASE_PARTICLE = (
    r"を|が[一-鿿]|[にがはで](?:なり|あ[りる])|の(?:いずれ|どちら|どれ|順|[0-9０-９二三四五])"
)
_DEPENDENT_PREDICATE = (
    r"(?:はず|わけ|だけ|から|ため|こと|の|くらい|ぐらい)(?:です|でした|でしょう|である)"
)
# The mark in いいね！して belongs to the name of a button.
_AFTER_LIKE = r"(?<=いいね[！!])(?:し[てたまよ](?!がって)|する(?!と)|され|ボタン|数|の)"
_QUOTES = re.compile(
    rf"{_AFTER_LIKE}|"
    rf"\s*(?:{_QUOTING_TO}|って|{_AND_SO_ON}|{_CASE_PARTICLE}|{_DEPENDENT_PREDICATE})"
)
_WORD_LENGTH = 8

# The kana of a particle also start ordinary words, such as のち, がんばる and はじめに.
_PARTICLE = r"[のがへ](?![ちんっ])|[にでは](?![ぁ-ん、，,])|に[はもなつよす]|で[あき]|から"
# ですから and ですが open a sentence of their own.
_COPULA = r"です(?!から|ので|が|け)"
_ALTERNATIVE = r"もしくは|または|あるいは"
_DEPENDENT_NOUN = (
    r"こと(?![ばわごさ])|もの(?![づすごの])|ため(?!し)|よう[にな]"
    r"|場合(?!によ)|とき(?![どお]|には)|わけ|必要が"
)
_CANNOT_OPEN = re.compile(rf"\s*(?:{_PARTICLE}|{_COPULA}|{_ALTERNATIVE}|{_DEPENDENT_NOUN})")


def extends_polite_form(text: str, start: int) -> bool:
    """Whether a wrapped line goes on from the polite form before it, as in します⏎が、."""
    return _EXTENDS_POLITE_FORM.match(text, start) is not None


def quotes_what_precedes(text: str, start: int = 0) -> bool:
    """Whether the words at `start` quote the sentence before them, as in できる！と思った。"""
    match = _QUOTES.match(text, start)
    if match is None or match["to"] is None:
        return match is not None
    # Only the dictionary can tell とつぶやく from とても or とろみ.
    following = normalized_text(text[match.start("to") : match.end() + _WORD_LENGTH])
    return tokenize(following)[0].surface == "と"


def continues_sentence(text: str, start: int = 0) -> bool:
    """Whether the word at `start` cannot open a sentence, so that it must go on from another."""
    return quotes_what_precedes(text, start) or _CANNOT_OPEN.match(text, start) is not None
