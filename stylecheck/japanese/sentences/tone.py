"""Words that tell a writer who is talking to the reader from one who is only explaining."""

import re

from stylecheck.japanese.sentences.stops import FEELINGS
from stylecheck.japanese.words.morphology import Morpheme

_FIRST_PERSON = r"私(?![的有立用鉄達]|たち)|わたし(?!たち)|[吾我]輩|僕|ぼく|俺|個人的|自分[はも的]"
_OPINION = r"[とに](?:思|おも)(?:い?ま[すし]|う[。の]|っ[てた])|気が[しす]|気にな[るり]|感じまし"
_SPOKEN = (
    r"[るたいな]んで[すし]|けど|ちゃ[ういっ]|ちょっと|とりあえず|なんか|めっちゃ|正直|やっぱ"
    r"|[すたん](?:ね|よ|よね)[。．]|かな[あぁ]?[。と]|んな(?:感じ|かんじ)|っぽ[いく]|な[ーぁ]"
    r"|とか[言い思]|[るいただ]なんて|なるほど|すごい|ま[ぁあ][、，そ]|(?<!\w)[あおえ]っ?[、，]"
)
_EXPRESSIVE = rf"[っいし]て(?:ま[すし]|[るた][。．])|[ぁ-ん][！!…{FEELINGS}](?![はがをの])|[(（]笑"
_PERSONAL = re.compile("|".join((_FIRST_PERSON, _OPINION, _SPOKEN)))
_BLOGGING = r"(?:本|この)記事|てみ(?:まし)?た[。．]|\A[\U0001f300-\U0001f6ff]"
_CHATTY = re.compile("|".join((_FIRST_PERSON, _OPINION, _SPOKEN, _EXPRESSIVE, _BLOGGING)))

_THIS_PUBLICATION = r"(?:本|この|当)(?:記事|ブログ|サイト|リポジトリ|エントリ|投稿)|元ネタ"
_DISCLAIMER = r"責任[はをも]|自己責任|保証(?:は|しま|いた|するもの|できま)|了承|容赦|免責"
_NOTICE = re.compile(f"{_THIS_PUBLICATION}|{_DISCLAIMER}")

_REQUEST = r"(?:(?:ください|下さい)(?:ませ)?|お願い(?:いた|致)?します|お待ちして[いお]り?ます)\Z"
_HUMBLE = r"(?:いただ|頂)[きけい]|賜り|申し上げ|幸い|感謝|歓迎|(?:[ほ欲]し|た)いです"
_RESPECTFUL = r"[ごお][一-鿿]{1,3}[ぁ-ん]?(?:され|になり)ま"
_COURTEOUS = re.compile(f"{_REQUEST}|{_HUMBLE}|{_RESPECTFUL}")

_SUMMARY = re.compile(
    r"(?i)tl;? ?dr|要約|要点|サマリ|[3三]行|目的|目標|ゴール|ねらい|シナリオ|免責|"
    "ライセンス|あとがき|例題|演習|練習問題|症状|事象|業務内容"
)

_POINTS_BACK = re.compile(
    r"[こそ]れ[がはもでをらだこ]|[こそ]う[いしす]|そ[のし]|つまり|でも|なのに"
)

# The same kana lie inside words, as in どこの and みそれ, but seldom after these.
_DEMONSTRATIVE = re.compile(r"(?<!ど)[こそ](?:の|れ|う[いしす]|こ[でかがに])(?!から)|つまり")
# These only join two statements, as any conjunction does.
_JOINS = re.compile("[こそ]の(?:ため|為|際|とき|時|後|あと|場合|結果|他|ほか|上で|うえで)")
# These treat a statement as an idea, where この書類 and これは only name a thing in it.
_REFLECTS = re.compile(
    "つまり|[こそ]れ(?:が|こそ|で|だけ)|[こそ]う(?:い[うっ]|す[るれ])|[こそ]の(?P<noun>体験|経験|習慣"
    "|考え|発想|姿勢|感覚|原則|方針|思想|哲学|分担|構図|関係|対比|違い|矛盾|循環|事実|[一二三両][点方言])"
)
_RETORT = re.compile("だから|確かに|たしかに|かといって")
_THIS_THING = re.compile("この[「『]?(?P<noun>[一-鿿ァ-ー]+)")
_ANNOUNCES = re.compile(
    "こう(?:です|考え|[い言][いっ]|述べ|書[いき]|語[っり]|[一-鿿]{2}し)|(?:以下|次)の(?:原則|方針|言葉|考え)"
    "|(?:以下|次)の(?:よう|とおり|通り)に?(?:更新|記[載述]|注記|書き)"
)
_CITES = re.compile(
    "(?:定義|定理|原文|条文|規約|説明)[はがを].{0,6}(?:以下|次|下記)"
    "|(?:以下|次|下記)の.{0,8}(?:定義され|引用|書かれ|書いてあ|述べられ|記載され|記載があ|説明され)"
)
_ITEMS_FOLLOW = re.compile(
    "(?:以下|次|下記)の.{0,6}(?:方法|対策|手順|[理事]由|条件|項目|点|通り|とおり)"
)
_CREDIT = re.compile(r"\W*(?:出典|出所|引用元)\s*[:：]|.{0,80}(?:より|から)(?:引用|抜粋|転載)\W*\Z")
_SUMS_UP = re.compile(
    r"\A(?:[こそ]れ(?:が|こそ|には|らの)|つまり|(?:その)?原因は)"
    r"|という(?:選択|判断|方針|作戦|流れ|仕組み|わけ)[をにで][ぁ-ん]{1,9}[。．]"
)

# Most adjectives in しい give a feeling, but these five state a fact.
_FEELING = re.compile(r"(?:(?<![難正新等詳])しい|すぎた|てしまった|[ばと][よい良]い)\Z")

_SINO_JAPANESE_VERB = r"(?:[一-鿿]{2}|[ァ-ー]{2}|[A-Za-z◇] ?)(?:する|し|され|でき)"
_AUXILIARIES = r"(?:て[いお]く?)?(?:る|た|ない|ます|ました|ません)?"
_DEFINING_VERB = (
    r"を(?:(?:[返表示指]|表わ)(?:す|します)|含(?:む|みます)|持(?:つ|ちます)|用い(?:る|ます))"
)
_STOCK_PREDICATE = (
    r"であ(?:る|った)|が(?:でき|出来)(?:る|ます)|[をに]行(?:う|います)|とな(?:る|ります)"
    rf"|(?:必要|場合|可能性)があ(?:る|ります)|{_DEFINING_VERB}"
)
_EXPOSITORY = re.compile(rf"(?:{_SINO_JAPANESE_VERB}{_AUXILIARIES}|{_STOCK_PREDICATE})\Z")
_STATES = ("有る", "居る", "成る", "出来る", "異なる")
_FACTUAL_ADJECTIVES = ("ない", "無い", "よい", "良い")
_TYPO = re.compile(
    r"(?:[^く]ださい|(?:て|確認|参照)くさい|ません(?!でした)[ぁ-ん]{0,3}た|ていした|まし[いしっ]た"
    r"|[れっ]てします)\Z"
)
_HEDGE = re.compile(
    r" ?[(（](?:はず|ハズ|かも|かな|らしい|つもり|予定|と思|と信じ|気がす|ような|だけ|[笑汗泣])"
)
_LONGEST_PREDICATE = 12


def is_personal(text: str) -> bool:
    """Whether a sentence has a first person, an opinion or spoken wording."""
    return _PERSONAL.search(text) is not None


def is_chatty(text: str) -> bool:
    """Whether a sentence is personal, is casual like してます, or has ！, … or an emoji."""
    return _CHATTY.search(text) is not None


def is_notice_to_reader(text: str) -> bool:
    """Whether a sentence is a disclaimer, or is about the post or site that it stands in."""
    return _NOTICE.search(text) is not None


def is_courteous(words: str) -> bool:
    """Whether polite words ask, thank or honour someone, which plain ones cannot do as well."""
    return _COURTEOUS.search(words) is not None


def is_request(words: str) -> bool:
    """Whether polite words ask or invite the reader to do something."""
    return words.endswith(("ください", "下さい", "ましょう"))


def is_hedged(marks: str) -> bool:
    """Whether what follows a predicate goes on from it or laughs it off: 動く（はず）。"""
    return _HEDGE.match(marks) is not None


def is_title_of_summary(title: str) -> bool:
    """Whether a title heads a summary, a goal or a notice, which often has a style of its own."""
    return _SUMMARY.search(title) is not None


def points_back(text: str) -> bool:
    """Whether a sentence opens by picking up the one before it, as これが or つまり does."""
    return _POINTS_BACK.match(text) is not None


def leans_on(text: str, previous: str) -> bool:
    """Whether a sentence is about the whole of the previous one.

    That is so in 数分で形になる。この体験は…, but not where この only repeats a word, as in
    通知が届く。この通知には….
    """
    if thing := _THIS_THING.match(text):
        return thing["noun"] not in previous and not _JOINS.match(text)
    return (points_back(text) and not _JOINS.match(text)) or _RETORT.match(text) is not None


def may_refer_to(text: str, previous: str) -> bool:
    """Whether a sentence has a word, anywhere, that may stand for the whole of the previous one."""
    return any(
        not (thing := _THIS_THING.match(text, word.start())) or thing["noun"] not in previous
        for word in _DEMONSTRATIVE.finditer(text)
        if not _JOINS.match(text, word.start())
    )


def reflects_on(text: str, previous: str) -> bool:
    """Whether a sentence draws a lesson from the previous one, as この習慣が… and それで… do."""
    return any(
        not word["noun"] or word["noun"] not in previous for word in _REFLECTS.finditer(text)
    )


def announces(text: str) -> bool:
    """Whether a sentence introduces the next one as a principle or a thought to be cited."""
    return _ANNOUNCES.search(text) is not None


def introduces_citation(text: str) -> bool:
    """Whether a sentence says that a definition or someone else's words come next."""
    return _CITES.search(text) is not None


def introduces_items(text: str) -> bool:
    """Whether a sentence says that a list comes next: 以下の方法が考えられます."""
    return _ITEMS_FOLLOW.search(text) is not None


def gives_credit(text: str) -> bool:
    """Whether a line names the source of the words above it: 出典: …, …より引用."""
    return _CREDIT.match(text) is not None


def sums_up(text: str) -> bool:
    """Whether a sentence names what the one before it said: それがコツです, …という作戦です.

    So does one that gives the cause of a symptom: 原因は電源です。
    """
    return _SUMS_UP.search(text) is not None


def is_expository(words: str) -> bool:
    """Whether words end as a manual's do (設定する, である), which nobody chooses for rhythm."""
    return _EXPOSITORY.search(words[-_LONGEST_PREDICATE:]) is not None


def has_argument(words: list[Morpheme]) -> bool:
    """Whether a particle gives the predicate something to be about, which 以上です lacks."""
    return any(word.subpos in ("格助詞", "係助詞", "副助詞") for word in words)


def ends_in_adjective(words: list[Morpheme]) -> bool:
    """Whether the last word is an adjective that may give a feeling."""
    last = _last_word(words)
    return "形容詞" in (last.pos, last.conjugation) and last.surface not in _FACTUAL_ADJECTIVES


def ends_in_action(words: list[Morpheme]) -> bool:
    """Whether the last word is something to do (入力する, 入力), and no state (表示される)."""
    last = _last_word(words)
    return (last.pos == "動詞" and last.lemma not in _STATES) or "サ変可能" in last.usage


def _last_word(words: list[Morpheme]) -> Morpheme:
    return next((word for word in reversed(words) if word.pos != "補助記号"), words[-1])


def ends_in_feeling(words: str) -> bool:
    """Whether words end in a feeling (寂しい) or advice (すればよい), which です makes childish."""
    return _FEELING.search(words[-_LONGEST_PREDICATE:]) is not None


def ends_in_typo(words: str) -> bool:
    """Whether a polite ending is plain only by a typo, as in ご確認ださい or できませんした."""
    return _TYPO.search(words[-_LONGEST_PREDICATE:]) is not None
