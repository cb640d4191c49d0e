"""Honorifics that are doubled, misformed, or humble where they should be respectful.

The norms are those of 敬語の指針 (文化審議会, 2007).
"""

import re
from collections.abc import Iterator

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.japanese.words.replacing import replace_word
from stylecheck.rules.mistakes._examples import is_shown
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity
from stylecheck.rules.shared import rewriting, word_at, word_list
from stylecheck.text.edits import Edit

_RESPECTFUL_VERBS = (
    "おっしゃ|仰っしゃ|仰しゃ|仰|いらっしゃ|召し上が|召しあが|めしあが|召上が|なさ|くださ"
)
_RESPECTFUL_TWICE = f"(?P<stem>{_RESPECTFUL_VERBS}|(?P<act>[おご御]\\w{{1,6}}?)にな)られ"
_EXTRA_SA = "させ(?<=[かがさたなばまらわ]させ)"
_HUMBLE_FORM = (
    r"(?P<prefix>[おご御])(?P<act>[^ぁ-ん\W]\w{0,5}?)"
    r"(?:(?P<can>でき|出来)(?:ます|ません|ない|る)?|(?P<passive>され)"
    "|(?P<request>して)(?:くださ|下さ|いただ|頂(?=[かきくけい]))[いきくけ]?)"
)
# 拝読される is mostly passive, and とは申されません a humble potential.
_HUMBLE_VERBS = (
    "拝見され(?=ま)",
    "拝[見読]して(?:くださ|下さ)い",
    "申され(?=ました|た|てい)",
    "参られ(?=ました)",
    # 伺う would honour the writer's own staff.
    "(?:(?<=担当者に)|(?<=係員に)|(?<=[付口係][にで]))伺って(?:くださ|下さ)い",
)
_RESPECTFUL_FOR = {
    "拝見": "ご覧になる",
    "拝読": "お読みになる",
    "伺": "お尋ねになる",
    "申": "おっしゃる",
    "参": "いらっしゃる",
}
# A humble form is right in a request whose act reaches a third person: お客様をご案内してください。
_HONOURED_PERSON = "(?:様|さま|さん|先生|長|方|客|(?<!担当)者)(?:がた|方|たち)?[にをへ]"
# The reader is the subject, and nobody of the writer's side is named after them.
_READER_ACTS = (
    "(?:(?:客様|客さま|皆様|皆さま|[のるたいな]方|会員|利用者|参加者)[はがも]|どなたでも|ご自由に)"
    "(?:(?![がら][、，]|私|[弊当][社店方]|担当|係|スタッフ|こちら).)*\\Z"
)
_PARTICLES = ("から", "なら", "たら", "ながら", "また", "まま", "すら", "しか", "とか", "なんか")
_NEARBY = 20
_LONGEST_CLAUSE = 40
_STATES = ("病気", "馳走", "厄介", "縁", "一緒")


def check(context: Context[Options]) -> Iterator[Report]:
    kinds = (
        (_RESPECTFUL_TWICE, _respectful_twice),
        (_EXTRA_SA, _extra_sa),
        (_HUMBLE_FORM, _humble_form),
        ("|".join(_HUMBLE_VERBS), _humble_verb),
    )
    for sentence in context.sentences:
        for pattern, judge in kinds:
            # A harmless match may overlap a faulty one, as in お客様はご乗車できる.
            at = 0
            while match := re.compile(pattern).search(sentence.text, at):
                at = match.start() + 1
                if (report := judge(sentence, match)) and not is_shown(sentence, match.start()):
                    yield report
                    at = report.end


def _respectful_twice(sentence: Sentence, match: re.Match[str]) -> Report | None:
    act = match["act"]
    if act and not _is_honorific_act(act):
        return None
    if match["stem"] in ("なさ", "仰") and word_at(sentence.tokens, match.start()) is None:
        return None
    change = _without_reru(sentence, match.start(), match.end() - 1, match["stem"] + "る")
    # The れる of 先生におっしゃられては困る may be a true passive.
    return change and _report(
        sentence, match.start(), change.end, "二重敬語", change, safe=bool(act)
    )


def _is_honorific_act(words: str) -> bool:
    """Whether になる makes a respectful verb of the words. お元気になる only tells of a change."""
    act = words[1:]
    if act in word_list(__file__, "readers_acts.txt") or act in (
        "覧",
        "いで",
        "出で",
        "出",
        "越し",
    ):
        return True
    if "ァ" <= act[0] <= "ヶ":
        return False
    if words[0] != "お":
        noun = tokenize(act)[0]
        return noun.surface == act and noun.usage == "サ変可能" and act not in _STATES
    *verb, auxiliary = tokenize(f"を{act}ます")[1:]
    return bool(verb) and all(word.pos == "動詞" for word in verb) and auxiliary.surface == "ます"


def _without_reru(sentence: Sentence, start: int, re_at: int, verb: str) -> Edit | None:
    """Put `verb` in the place of all from `start` to the れる, in the form that the れる has."""
    words = sentence.tokens
    index = word_at(words, re_at)
    change = replace_word(words, index, verb) if index else None
    return change and Edit(start, change.end, change.text)


def _extra_sa(sentence: Sentence, match: re.Match[str]) -> Report | None:
    """A verb of the 五段 class takes せる, and only the others take させる."""
    text, at = sentence.text, match.start()
    if text.endswith(_PARTICLES, 0, at) and not text.endswith("預から", 0, at):
        return None
    verb = _godan_verb_before(text, at)
    if verb is None or text.endswith(tuple(word_list(__file__, "verbs_in_asu.txt")), 0, at):
        return None
    # Kana straight after a noun may be a particle or the rest of that noun, and no verb at all.
    joins_noun = "ァ" <= text[verb.start - 1 : verb.start] <= "鿿" and verb.surface[0] <= "ん"
    change, safe = Edit(at, at + 1, ""), _asks_leave(text, at) and not joins_noun
    return _report(sentence, verb.start, match.end(), "さ入れ言葉", change, safe=safe)


def _asks_leave(text: str, at: int) -> bool:
    return text.startswith(
        ("させていただ", "させて頂", "させてもら", "させてくださ", "させて下さ"), at
    )


def _godan_verb_before(text: str, at: int) -> Morpheme | None:
    """The dictionary misreads the slip, so it is shown the sentence as it should be."""
    shift = max(0, at - _NEARBY)
    words = tokenize(text[shift:at] + text[at + 1 : at + _NEARBY])
    index = word_at(words, at - shift)
    if not index or words[index].lemma != "せる":
        return None
    verb = words[index - 1]._replace(start=words[index - 1].start + shift)
    is_godan = verb.conjugation.startswith("五段") and verb.form.startswith("未然形")
    # A short word in kana is more likely a piece of ふっくらさせる or どうかさせる.
    is_clear = not "ぁ" <= verb.surface[0] <= "ん" or _asks_leave(text, at)
    return verb if is_godan and is_clear and len(verb.surface) > 1 else None


def _humble_form(sentence: Sentence, match: re.Match[str]) -> Report | None:
    """お〜する is humble, so it cannot tell of what the reader does."""
    text, act, (start, end) = sentence.text, match["act"], match.span()
    is_readers = act in word_list(__file__, "readers_acts.txt")
    if not (is_readers or _is_done_by_reader(text, match)):
        return None
    # The 御 of 制御 and the ご of りんご are no prefixes.
    if word_at(sentence.tokens, start) is None:
        return None
    fault = "謙譲語の形で、相手の動作には使えない言い方"
    if match["request"]:
        return _report(
            sentence, start, end, fault, Edit(*match.span("request"), ""), safe=is_readers
        )
    if match["can"]:
        changes = (Edit(*match.span("can"), form) for form in ("になれ", "いただけ"))
        return _report(sentence, start, end, fault, *changes)
    change = _without_reru(sentence, match.start("passive"), end - 1, "になる")
    return change and _report(sentence, start, change.end, fault, change)


def _is_done_by_reader(text: str, match: re.Match[str]) -> bool:
    """Whether the reader does an act that the writer could also do, and for no third person."""
    before = text[max(0, match.start() - _LONGEST_CLAUSE) : match.start()]
    if not (match["request"] or (match["can"] and re.search(_READER_ACTS, before))):
        return False
    if match["act"] in word_list(__file__, "acts_for_others.txt") or re.search(
        _HONOURED_PERSON, text
    ):
        return False
    return _is_honorific_act(match["prefix"] + match["act"])


def _humble_verb(sentence: Sentence, match: re.Match[str]) -> Report | None:
    text, (start, end) = sentence.text, match.span()
    humble = next(verb for verb in _RESPECTFUL_FOR if match[0].startswith(verb))
    respectful = _RESPECTFUL_FOR[humble]
    if match[0].endswith("れ"):
        change = _without_reru(sentence, start, end - 1, respectful)
    else:
        change = Edit(start, text.index("て", start) + 1, respectful.removesuffix("になる"))
    if change is None or word_at(sentence.tokens, start) is None:
        return None
    return _report(
        sentence, start, max(end, change.end), "謙譲語で、相手の動作には使えない言い方", change
    )


def _report(
    sentence: Sentence, start: int, end: int, fault: str, *choices: Edit, safe: bool = False
) -> Report:
    text = sentence.text
    suggestions = tuple(rewriting(text, start, end, change, safe=safe) for change in choices)
    return Report(sentence, start, end, f"「{text[start:end]}」は{fault}です。", suggestions)


RULE = Rule(
    name="honorifics",
    summary="An honorific is doubled, misformed, or humble where it should be respectful.",
    reason="敬語の指針 counts these as mistakes, and the readers whom they address notice them.",
    wrong="見積書は本日中に送らさせていただきます。\n",
    right="見積書は本日中に送らせていただきます。\n",
    details="""
        | Kind | Reported | Fixed |
        | --- | --- | --- |
        | 二重敬語 | おっしゃられた, お読みになられる | おっしゃった, お読みになる |
        | さ入れ言葉 | 送らさせていただく | 送らせていただく |
        | Humble for respectful | ご利用できます, ご利用される | ご利用になれます, ご利用になる |
        | | ご確認してください | ご確認ください |
        | | 拝見してください, 申されました | ご覧ください, おっしゃいました |
        | | 受付で伺ってください | 受付でお尋ねください |

        The doubled forms that usage has established are left alone (お伺いする, お見えになる,
        お召し上がりになる). So are humble forms of what the writer does (お届けできます), quoted
        words and the text of links. A fix is safe where it has no rival: お〜になられる,
        させていただく and ご〜してください.
    """,
    check=check,
    trigger=(
        *("られ(?<=[ゃ仰がなさ参]られ)", "申され", "拝[見読]", "伺って[く下]", _EXTRA_SA),
        *(rf"{prefix}[^ぁ-ん\W]\w{{0,5}}?(?:でき|出来|して|され)" for prefix in "おご御"),
    ),
    by_default=Severity.HINT,
    presets=("academic", "technical"),
    textlint=("no-insert-dropping-sa",),
)
