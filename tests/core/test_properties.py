"""Seeded documents, built from sentences in both styles wrapped in every kind of markup."""

import re
import unicodedata

import pyromark
from hypothesis import given, settings
from hypothesis import strategies as st

import stylecheck
from stylecheck.document.document import Document
from stylecheck.document.settings import Settings
from stylecheck.engine.converting import convert_text
from stylecheck.engine.inspection import Inspection
from stylecheck.formats import format_named
from stylecheck.japanese.sentences.lines import one_sentence_a_line
from stylecheck.japanese.sentences.splitting import split_sentences
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.normalize import normalized_text
from stylecheck.text.edits import apply_edits, offset_after

RULES = ["mixed-style"]
STYLES = ["polite", "plain", "dearu", "da"]
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)

SENTENCES = """
専用の回線を使う 専用の回線を使います 設定は消えない 設定は消えませんでした
起動は速い 起動は速いです
入力は任意だ 入力は任意です 上限は`N`である 次を見てみよう 次を見てみましょう 回避策はない
遅いですが、動きます 控えを取ってください なぜ遅れるのでしょうか 𠮷の字も数える 対象は全端末
「登録しました。」と出る 接続は切れる（既定値） 便利ですね 全件を読み込んだ 値が変わるだろう
ですので、再試行します だが原因は残る 簡単だが、手間はかかる 値は変わるでしょう 便利だよね
無料でご利用いただけます 手順をご説明します 設定を保存すること 値を求めよ 衝突を防ぐため
瓶（材質は問いません）を使います 理由は明快です：値が乱れます 小さいですけど、効きます
要素は残る（複製はされない） 台は冷たいほうが望ましい 二点を述べたい 二度送られうる
値は増えてる 毎日動いてます 原因は熱じゃない ですから、止めます 便利ですけどね
""".split()  # noqa: SIM905
# Only a conversion has more to do in these than in the others.
SPOKEN = """
でも、差は残ります なので、止めちゃいます 速いけど、ゴムみたいに縮む 差が出るかも
有効でしたでしょうか 指摘していただけると助かります 仕様は変わり得ります
""".split()  # noqa: SIM905
INLINE = ["{}", "{}", "**{}**", "*{}*", "[{}](a.md)", "<b>{}</b>"]
BLOCKS = ["{}", "{}", "{}", "- {}", "1. {}", "> {}", "# {}", "> [!NOTE]\n> {}", "<p>{}</p>"]


@st.composite
def sentences(draw, inline, wordings):
    words = draw(st.sampled_from(wordings))
    cut = len(words) - draw(st.integers(1, 5))
    marked = words[:cut] + draw(st.sampled_from(inline)).format(words[cut:])
    return (words if "`" in words else marked) + draw(st.sampled_from(["。", "。", "．", "！"]))


@st.composite
def documents(draw, inline=INLINE, wordings=SENTENCES):
    paragraphs = st.lists(sentences(inline, wordings), min_size=1, max_size=4).map("".join)
    blocks = st.tuples(st.sampled_from(BLOCKS), paragraphs).map(lambda b: b[0].format(b[1]))
    return "\n\n".join(draw(st.lists(blocks, min_size=1, max_size=8))) + "\n"


UNMARKED = documents(inline=["{}"], wordings=SENTENCES + SPOKEN)


def structure(text):
    html = pyromark.html(text, options=pyromark.Options.ENABLE_GFM)
    return re.findall("<[^>]*>|[*`]", html)


def style_rules(style):
    return [*RULES, "mixed-copula"] if style in ("dearu", "da") else RULES


def summary(text):
    findings = stylecheck.check(text, select=RULES)
    return [(f.message, [(fix.title, fix.safe) for fix in f.fixes]) for f in findings]


@seeded
@given(documents(), st.booleans())
def test_fixes_settle_after_one_pass_and_keep_the_markup(text, unsafe):
    fixed = stylecheck.fix(text, select=RULES, unsafe=unsafe)
    assert stylecheck.fix(fixed, select=RULES, unsafe=unsafe) == fixed
    assert structure(fixed) == structure(text)


@seeded
@given(documents(), st.sampled_from(STYLES))
def test_convert_leaves_nothing_that_could_be_fixed(text, style):
    converted = stylecheck.convert(text, to=style)
    left = stylecheck.check(converted, style=style, select=style_rules(style))
    # An ending that is the whole of its markup (速い**です**) is for the writer to change.
    assert [finding for finding in left if finding.fixes] == []
    assert structure(converted) == structure(text)


@seeded
@given(UNMARKED, st.sampled_from(STYLES))
def test_convert_leaves_nothing_for_lint_in_the_same_style(text, style):
    converted = stylecheck.convert(text, to=style)
    assert stylecheck.check(converted, style=style, select=style_rules(style)) == []
    assert stylecheck.convert(converted, to=style) == converted


@seeded
@given(UNMARKED, st.sampled_from(STYLES))
def test_the_default_rules_report_nothing_in_a_converted_body(text, style):
    converted = stylecheck.convert(text.replace("# ", ""), to=style)
    no_slang = Settings(ignore=frozenset(["register"]))
    assert stylecheck.check(converted, style=style, settings=no_slang) == []


@seeded
@given(UNMARKED, st.sampled_from(STYLES))
def test_with_the_default_rules_lint_only_hints_at_words_that_convert_listed(text, style):
    text = text.replace("起動は", "起動はすごく")
    edits, listed = convert_text(text, format_named("markdown"), Settings(), Style(style))
    moved = offset_after(edits)
    no_slang = Settings(ignore=frozenset(["register"]))
    for finding in stylecheck.check(apply_edits(text, edits), style=style, settings=no_slang):
        assert finding.rule == "spoken"
        assert any(moved(c.start) <= finding.end and finding.start <= moved(c.end) for c in listed)


@seeded
@given(UNMARKED)
def test_a_formal_conversion_leaves_no_spoken_wording_either(text):
    chatty = text.replace("# ", "").replace("起動は", "起動とかはすごく")
    converted = stylecheck.convert(chatty, to="dearu", formal=True)
    assert stylecheck.check(converted, style="dearu", select=["style"]) == []


@seeded
@given(documents())
def test_the_way_a_file_is_saved_changes_no_finding(text):
    expected = summary(text)
    assert summary("\ufeff" + text.replace("\n", "\r\n")) == expected
    assert summary(unicodedata.normalize("NFD", text)) == expected


@seeded
@given(documents(), documents())
def test_a_previous_version_changes_no_finding(before, after):
    markdown, only = format_named("markdown"), stylecheck.Settings(select=frozenset(RULES))
    previous = Inspection(before, markdown, only)
    assert previous.findings == stylecheck.check(before, select=RULES)
    text = before + "\n" + after
    assert previous.of_text(text).findings == Inspection(text, markdown, only).findings


@seeded
@given(
    st.lists(st.sampled_from([*"「」（）()。．.!?\n\r *_`[]<>・か\u3099\0\ud800", *SENTENCES[:9]]))
)
def test_no_text_crashes_the_splitter_or_gets_an_edit_outside_kana(parts):
    text = "".join(parts)
    for format in ("markdown", "text"):
        for style in ("polite", "plain"):
            converted = stylecheck.convert(text, to=style, format=format)
            assert re.sub("[ぁ-ゟ]", "", converted) == re.sub("[ぁ-ゟ]", "", text)


@seeded
@given(st.text('あるよね使A1。。．.！？()（）「」[]" 　\n\r・🎉◇\u3099\u200b', max_size=24))
def test_a_search_sees_each_sentence_as_a_line_of_its_own(text):
    lines = one_sentence_a_line(text).split("\n")
    for span in split_sentences(text):
        assert normalized_text(text[span.start : span.end]) in lines


@seeded
@given(documents(), st.randoms())
def test_sentences_are_the_same_in_whatever_order_they_are_read(text, random):
    def described(sentences):
        return [(s.text, s.span, s.ending, s.tags, s.group, s.explains) for s in sentences]

    in_order, shuffled = (Document(text, format_named("markdown"), Settings()) for _ in range(2))
    blocks = shuffled.prose.blocks
    for block in random.sample(blocks, len(blocks)):
        shuffled.sentences_of(block)
    assert described(shuffled.sentences) == described(in_order.sentences)
