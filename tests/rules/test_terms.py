import random
import re

import pytest
import quickjs

import stylecheck
from stylecheck.rules.consistency.terms.dictionary import folded
from stylecheck.text.clues import clues_of


@pytest.fixture
def dictionary(tmp_path):
    def settings(entries, head="", **options):
        path = tmp_path / "prh.yml"
        path.write_text(f"version: 1\n{head}\nrules:\n{entries}\n", "utf-8")
        table = {"files": [str(path)], **options}
        return stylecheck.Settings(select=frozenset(["terms"]), rules={"terms": table})

    return settings


def words(table, **options):
    return stylecheck.Settings(rules={"terms": {"words": table, **options}})


def fixed(text, settings, **more):
    return stylecheck.fix(text, settings=settings, unsafe=True, **more)


@pytest.mark.parametrize(
    ("right", "wrong", "text", "wanted"),
    [
        ("サーバー", "サーバ", "サーバとサーバーの違い。", "サーバーとサーバーの違い。"),
        ("サーバー", "サーバ", "ファイルサーバとサーバント。", "ファイルサーバーとサーバント。"),
        ("サーバー", "サーバ", "クバネティスサーバを使う。", "クバネティスサーバーを使う。"),
        ("サーバ", "サーバー", "サーバーとサーバの違い。", "サーバとサーバの違い。"),
        ("とき", "時", "暇な時は時間を計る。", "暇なときは時間を計る。"),
        ("ID", "id", "Androidのidを見る。", "AndroidのIDを見る。"),
        ("行う", "行なう", "銀行なので行なった。", "銀行なので行った。"),
        ("使う", "用いる", "道具を用いて用いない物を探す。", "道具を使って使わない物を探す。"),
        ("できる", "出来る", "出来事を記録出来ない。", "出来事を記録できない。"),
        ("問い合わせ", "問合せ", "問合\nせを送る。", "問い合わ\nせを送る。"),
        ("サーバー", "サーバ", "サーハ\u3099を使う。", "サーハ\u3099ーを使う。"),
    ],
)
def test_words_are_matched_whole_and_conjugated(right, wrong, text, wanted):
    assert fixed(text, words({right: [wrong]}), select="terms") == wanted


def test_it_is_a_warning_once_configured_and_silent_before():
    [finding] = stylecheck.check("サーバを使う。", settings=words({"サーバー": ["サーバ"]}))
    assert (finding.rule, finding.severity) == ("terms", "warning")
    assert stylecheck.check("サーバを使う。", select="terms") == []


@pytest.mark.parametrize(
    ("entry", "text", "wanted"),
    [
        ("- GitHub", "githubとＧＩＴＨＵＢを使う。", "GitHubとGitHubを使う。"),
        ("- expected: C++", "c++を使う。", "C++を使う。"),
        ("- {expected: No, options: {wordBoundary: true}}", "noとnoteだ。", "Noとnoteだ。"),
        (
            "- {expected: フォルダー, pattern: フォルダ}",
            "フォルダとフォルダー",
            "フォルダーとフォルダー",
        ),
        (
            "- {expected: ウェブ, patterns: [ウエブ, w.b]}",
            "ウエブとw.bとweb",
            "ウェブとウェブとweb",
        ),
        ("- {expected: $2の$1, pattern: '/(赤)い(花)/'}", "𠮷田の赤い花", "𠮷田の花の赤"),
        ("- {expected: 円$3, pattern: '/(yen)/i'}", "百YENだ。", "百円$3だ。"),
        ("- {expected: ほう, pattern: '/(地)?方/', regexpMustEmpty: $1}", "地方の方", "地方のほう"),
        (r"- {expected: か所, pattern: '/(?<=\p{Nd}+)箇所/'}", "12箇所の箇所", "12か所の箇所"),
        (r"- {expected: X, pattern: '/\d\w/'}", "１あと1a", "１あとX"),
        ("- {expected: '', pattern: とても}", "夜はとても寒い。", "夜は寒い。"),
        ("- {expected: ・, pattern: '/(?<=赤)(?=青)/'}", "赤青の旗", "赤・青の旗"),
        (r"- {expected: （$1）, pattern: '/\((.+?)\)/'}", "注(赤**い**花)だ", "注（赤**い**花）だ"),
        ("- {expected: Visual Studio, pattern: VisualStudio}", "あVisual\nStudio", None),
        ("- &a {expected: 甲, pattern: 乙}\n- {<<: *a, pattern: 丙}", "乙と丙", "甲と甲"),
        ("- {expected: 甲, pattern: 乙}", "あ\0と乙と`乙`", "あ\0と甲と`乙`"),
    ],
)
def test_entries_mean_what_they_mean_to_prh(dictionary, entry, text, wanted):
    assert fixed(text, dictionary(entry)) == (wanted or text)


@pytest.mark.parametrize(
    ("entry", "text"),
    [
        ("- {expected: とき, pattern: 時}", "時間を計る。"),
        ("- {expected: サーバー, pattern: サーバ}", "サーバントの話。"),
        ("- {expected: 'R&D', pattern: 研究開発}", "研究開発の話。"),
    ],
)
def test_a_fix_inside_a_word_or_with_markup_is_unsafe(dictionary, entry, text):
    [finding] = stylecheck.check(text, settings=dictionary(entry))
    assert not finding.fixes[0].safe


def test_the_note_is_in_the_message(dictionary):
    settings = dictionary("- {expected: 甲, pattern: 乙, prh: 契約書に合わせます}")
    [finding] = stylecheck.check("乙の欄", settings=settings)
    assert "契約書に合わせます。" in finding.message
    assert finding.fixes[0].safe


@pytest.mark.parametrize(
    ("option", "text", "default"),
    [
        ("headings", "# 乙の欄", True),
        ("paragraphs", "乙の欄です。", True),
        ("italics", "*乙の欄*です。", True),
        ("quotations", "> 乙の欄です。", False),
        ("links", "[乙の欄](a.md)です。", False),
    ],
)
def test_each_place_can_be_switched(option, text, default):
    for options, wanted in ({}, default), ({option: not default}, not default):
        assert bool(stylecheck.check(text, settings=words({"甲": ["乙"]}, **options))) == wanted


def test_bold_is_not_italics():
    assert stylecheck.check("**乙の欄**です。", settings=words({"甲": ["乙"]}, italics=False))


def test_imports_give_way_and_can_be_trimmed(dictionary, tmp_path):
    (tmp_path / "dict").mkdir()
    (tmp_path / "dict/a.yml").write_text(
        "imports: [b.yml, ../prh.yml]\nrules:\n- {expected: 一, pattern: 壱}\n"
        "- {expected: 二, pattern: 弐}\n- {expected: 三, pattern: 参}\n"
        "- {expected: 千, pattern: 阡}",
        "utf-8",
    )
    (tmp_path / "dict/b.yml").write_text("rules: [{expected: 十, pattern: 拾}]", "utf-8-sig")
    own, text = "- {expected: 一, pattern: 弌}", "弌と壱と弐と参と阡と拾"
    assert fixed(text, dictionary(own, "imports: dict/a.yml")) == "一と壱と二と三と千と十"
    trimmed = "{path: dict/a.yml, disableImports: true, ignoreRules: [/弐/gmu, expected: 三]}"
    assert fixed(text, dictionary(own, f"imports: [{trimmed}]")) == "一と壱と弐と参と千と拾"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("- {expected: 甲, pattern: '/(乙/'}", "line 4: entry '甲': the pattern is not valid"),
        ("- {pattern: 乙}", "line 4: the entry has no `expected`"),
        ("- {expected: 甲, pattern: ''}", "entry '甲': the pattern is empty"),
        ("- {expected: [甲]}", "expected must be a string"),
        ("- {expected: 甲, patterns: [/a/i, b]}", "different flags"),
        ("- {expected: 甲, pattern: 乙, regexpMustEmpty: 1}", "must name one group"),
        ("- {expected: 甲, pattern: 乙, specs: [{from: 丙, to: 甲}]}", "'丙' gives '丙', not '甲'"),
        ("- {expected: 甲, pattern: 乙, specs: [{from: 丙}]}", "needs `from` and `to`"),
        ("- {expected: 甲, pattern: /乙/, options: {wholeWord: true}}", "plain strings"),
        ("- {expected: 甲", "not valid YAML"),
        ("- &a {<<: *a}", "nested too deeply"),
        ("  " + "[" * 100_000, "nested too deeply"),
        ("imports: [missing.yml]", "missing.yml: No such file"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_broken_dictionary_names_the_file_and_the_entry(dictionary, entry, cause):
    with pytest.raises(stylecheck.StylecheckError, match=f"prh.yml: .*{re.escape(cause)}"):
        stylecheck.check("あ", settings=dictionary(entry))


def test_an_endless_pattern_is_stopped_and_other_texts_go_on(dictionary):
    settings = dictionary("- {expected: 甲, pattern: '/(あ+)+い/'}")
    for _ in range(3):
        with pytest.raises(stylecheck.StylecheckError, match=r"line 4: entry '甲': .* too long"):
            stylecheck.check("い" + "あ" * 60, settings=settings)
    assert fixed("ああい", settings) == "甲"


def test_no_clue_rules_out_a_text_that_its_pattern_matches():
    atoms = [
        *"abAあい1.^$|",
        "Ａ",
        r"\d",
        r"\b",
        r"\.",
        r"\u0061",
        "[ab]",
        "[^a]",
        "[a-c]",
        "[0-9]",
    ]
    atoms += ["(", "(?:", "(?=", "(?<!", ")", ")", "?", "*", "+", "{0,2}", "+?", r"\1", r"\p{L}"]
    test = quickjs.Context().eval("(source, text) => new RegExp(source, 'imu').test(text)")
    rng, matched = random.Random(0), 0
    for _ in range(6000):
        pattern = "".join(rng.choices(atoms, k=rng.randint(1, 6)))
        for text in ("".join(rng.choices("abAＡあい1.", k=4)) for _ in range(8)):
            try:
                is_match = test(pattern, text)
            except quickjs.JSException:
                break
            matched += is_match
            has_clue = any(folded(clue) in folded(text) for clue in clues_of(pattern))
            assert has_clue or not is_match, pattern
    assert matched > 1000


def test_clues_are_as_long_as_the_pattern_allows():
    assert clues_of("(?:読|よ)み込([まむ])") == {"読み込ま", "読み込む", "よみ込ま", "よみ込む"}
    assert clues_of(r"\b[Gg]o\b|([^変])更に") == {"Go", "go", "更に"}


def test_a_part_of_a_dotted_name_is_not_respelt_unseen():
    fixed = stylecheck.fix("雛形の page.erb は erb で書く。", settings=words({"ERB": ["erb"]}))
    assert fixed == "雛形の page.erb は ERB で書く。"
