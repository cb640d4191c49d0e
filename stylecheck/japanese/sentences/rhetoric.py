"""Plain sentences that polite prose uses on purpose: exclamations, questions and set-up scenes."""

import re

from stylecheck.japanese.sentences.endings import Certainty, Ending

# そんなときは and この繰り返しです make the sentence before them their subject.
_SUCH = r"[そこ]んな(?!に|こんな|わけで|訳で|感じで|中|なか)"
_FOR_SUCH_PEOPLE = r"[^、，。．]{1,8}は[、，]?そんな(?!に)"
_THOUGHT = (
    r"(?:[^、，。．]{1,6}[はがも][、，]?)?"
    r"そう[、，]?(?:思[っういわえ]|考え(?:て|ま|[たる][人方こか])|感じ|信じ|悩|言われ|聞[いく]|願)"
)
_THAT_IS_ALL = (
    r"(?:たった|ただ)?、?[こそ]れだけ(?:です|でした|の(?:こと|話))"
    r"|[こそ]の(?:繰り返し|くり返し|くりかえし|連続|積み重ね|一[言点]に)|[こそ]れに尽き"
    r"|(?:あとは)?[こそ]れの(?:繰り返し|くり返し)"
)
_SITUATION = (
    r"とき|時|場合|場面|状況|ケース|経験|お?悩み|声|人|方[にはもが]"
    r"|疑問|不満|要望|ニーズ|機能|用途|問題|ことは?[あがよ]"
)
_SUCH_A_SITUATION = rf"[そこ](?:ういう|ういった|うした|のような)(?:{_SITUATION})"
# これがGitの利点です names what was just described.
_THAT_IS = (
    r"(?:[こそ]れ(?:こそが?|が)|以上が)[、，]?[^。．、，]{1,40}(?:です|でした|になります)[。．！]"
)
_THAT_IS_COMMON = (
    r"(?:よくある|ありがちな|誰にでもある|誰もが(?:経験|通る))[^。．、，]{0,8}(?:です|でしょう)"
)
_THAT_IS_ENOUGH = r"(?:[^、，。．]{1,6}は)?(?:たった)?[こそ]れだけで|[こそ]れを繰り返"
_THIS_PROCESS = (
    r"[こそ]の(?:流れ|順番|フロー|プロセス|サイクル|往復|一連|(?:バランス)?感覚|姿勢|発想)"
)
_THESE_STEPS = r"[こそ]の[0-9０-９二三四五]+(?:つ|点|段階|ステップ)(?:だけ|です|を繰り返|の繰り返)"
_SURELY = (_SUCH, _FOR_SUCH_PEOPLE, _THOUGHT, _THAT_IS_ALL)
_PERHAPS = (
    _SUCH_A_SITUATION,
    _THAT_IS,
    _THAT_IS_COMMON,
    _THAT_IS_ENOUGH,
    _THIS_PROCESS,
    _THESE_STEPS,
    "まさに",
)
_TAKES_UP = re.compile(rf"\s*(?:まさに)?(?:(?P<surely>{'|'.join(_SURELY)})|{'|'.join(_PERHAPS)})")

_CRY = r"(?:あ+|ああ|お+|おお|おっと|うん|いや|いえ|よし|ほら|さあ|さて|あれ|え)[っーぁ]*[、，]"
_BEFORE_AN_INTERJECTION = rf"\W{{0,3}}(?:{_CRY}|これは|それは|やっと|ついに|ようやく|実に|とても)?"
_INTERJECTION = (
    r"やった|しまった|[よ良]かった|助かった|困った|[参まい]{1,2}った|できた|出来た|違う|ちがう|そうだ"
    r"|すごい|凄い|すばらしい|素晴らしい|惜しい|おしい|危ない|あぶない|やばい|まずい|おかしい|残念だ|なんて(?:こった|ことだ)"
)
_SET_INTERJECTION = re.compile(rf"{_BEFORE_AN_INTERJECTION}(?:{_INTERJECTION}){{1,2}}")
# A predicate with no particle in it has nothing to be about: 動いた！, 速い！
_LONE_PREDICATE = re.compile(rf"{_BEFORE_AN_INTERJECTION}[^をがはにも、，◇]{{2,7}}")
_LONE_FEELING = re.compile(r"\w{1,4}(?:しい|しかった|らい|わい)")
_LONGEST_INTERJECTION = 16

# A later か or も binds a question word, as in どれかを選ぶ and どれを選んでもよい.
_QUESTION_WORD = r"なぜ(?!なら)|何故|なんで|どう|ど[これのちん]|いつ|だれ|誰|何|なに|いくら|いくつ"
_OPEN_QUESTION = re.compile(rf"(?:{_QUESTION_WORD})(?:[^かも]|か[らっり]){{0,40}}\Z")
_ASKING_ENDINGS = (
    "んだ",
    "のだ",
    "だろう",
    "なぜだ",
    "何だ",
    "誰だ",
    "どこだ",
    "どうだ",
    "ばいい",
    "ばよい",
    "ば良い",
    "らいい",
)
_WONDERING_ENDINGS = ("どうする", "どうしよう", "どうなる", "どうした")

# These are the writer's own voice rather than a statement: contractions, and wishes.
_INNER_VOICE = (
    "ちゃう",
    "じゃう",
    "ちゃった",
    "じゃった",
    "じゃない",
    "たい",
    "たくない",
    "ばよかった",
)
_ADJECTIVE = re.compile(r"(?<![な分わか])(?:い|かった)\Z")
_SPOKEN_NO = re.compile(r"[るたいなうくす]んだ\Z")
# 形が無いという。 trails off, unlike the definition これを余白という。
_TRAILING_QUOTE = ("るという", "たという", "いという", "だという")
_THINKING_ALOUD = (
    "しまった、",
    "やった、",
    "よし、",
    "うーん",
    "うん、",
    "ええと",
    "えーと",
    "あれ、",
    "あ、",
    "お、",
    "いや、",
    "まあ",
    "まぁ",
    "…",
)
_TRAILS_OFF = ("…", "‥", "・・", "...", "。。")
_TELLING_ENDINGS = (*_ASKING_ENDINGS, *_WONDERING_ENDINGS, *_INNER_VOICE, *_TRAILING_QUOTE)

_LISTED_PREDICATE = re.compile(r"(.(?:[るぐむぶ]|(?<![でま])す)|ない)[、，;；]")
# Before a comma, these more often describe a noun: 毎日実行する、小さな処理を追加する。
_OFTEN_MODIFIES = {"する", "れる", "いる", "ある", "きる", "なる"}

# A thesis gives thanks politely even where no heading says 謝辞.
_THANKS = (
    *(f"感謝{verb}ます" for verb in ("し", "いたし", "致し", "申し上げ")),
    *(f"{thanks}申し上げます" for thanks in ("お礼", "御礼", "お礼を", "御礼を", "感謝を")),
    "の意を表します",
)
# Nobody slips into でございます, so a writer of plain prose means it.
_CEREMONIOUS = (*_THANKS, "でございます")

# Looking a member up on its enum is slow, and this one is wanted for every plain sentence.
_FIRM = Certainty.FIRM


def certainty_given_sequel(text: str, start: int) -> Certainty:
    """How far a plain sentence still counts as a slip, given the words at `start` after it."""
    match = _TAKES_UP.match(text, start)
    if match is None:
        return _FIRM
    return Certainty.LOOSE if match["surely"] else Certainty.DEBATABLE


def asks_without_ka(words: str) -> bool:
    """Whether a question word makes plain words a question, as in どれを買えばいいんだ."""
    if words.endswith(_WONDERING_ENDINGS):
        return True
    return words.endswith(_ASKING_ENDINGS) and _OPEN_QUESTION.search(words) is not None


def is_enumeration(words: str) -> bool:
    """Whether the last predicate is one of a row, which all stay plain: 出す、示す、伝える。

    Two make a row if they end alike, as in 時間がない、人手も足りない。
    """
    listed = _LISTED_PREDICATE.findall(words)
    return len(listed) >= 2 or words.rstrip("。．").endswith(tuple(set(listed) - _OFTEN_MODIFIES))


def certainty_of_polite(text: str, start: int, end: int) -> Certainty:
    """How far the polite words `text[start:end]` count as a slip in plain text."""
    if not text.endswith(_CEREMONIOUS, 0, end):
        # A note after ※ is often a disclaimer, which speaks to the reader in any document.
        return Certainty.DEBATABLE if text[start] == "※" else _FIRM
    return Certainty.LOOSE if text.endswith(_THANKS, 0, end) else Certainty.DEBATABLE


def certainty_of_plain(words: str, marks: str, ending: Ending) -> Certainty:
    """How far a plain sentence counts as a slip, given its words and the marks that close it."""
    if len(words) <= _LONGEST_INTERJECTION:
        if _SET_INTERJECTION.fullmatch(words):
            return Certainty.LOOSE
        if marks == "。" and _LONE_FEELING.fullmatch(words):
            return Certainty.DEBATABLE
    if marks not in ("。", ""):
        # Without か only the mark asks, and the polite form would answer instead.
        if ("？" in marks or "?" in marks) and not ending.particles:
            return Certainty.LOOSE
        if marks.startswith(("！", "!", *_TRAILS_OFF)) and _LONE_PREDICATE.fullmatch(words):
            return Certainty.LOOSE
        # An exclaimed adjective is a feeling: 楽しかった！
        is_feeling = marks.startswith(("！", "!")) and _ADJECTIVE.search(words[-5:])
        if is_feeling or marks.startswith(_TRAILS_OFF):
            return Certainty.DEBATABLE
    if not words.endswith(_TELLING_ENDINGS):
        return Certainty.DEBATABLE if words.startswith(_THINKING_ALOUD) else _FIRM
    if asks_without_ka(words):
        return Certainty.LOOSE
    if words.endswith(_INNER_VOICE + _TRAILING_QUOTE) or _SPOKEN_NO.search(words[-3:]):
        return Certainty.DEBATABLE
    return Certainty.FIRM
