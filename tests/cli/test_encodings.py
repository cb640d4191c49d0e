"""However a file was saved, it gives the same findings, and a fix changes no other byte."""

import subprocess
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylecheck.containers.plain import Source
from stylecheck.containers.splicing import change
from stylecheck.text.edits import Edit, apply_edits

BEFORE = (
    "転送には回線を使う。同期は毎時始まります。\n\n対象は差分です。量は少しです。\n既定は`on`だ。\n"
)
AFTER = BEFORE.replace("使う", "使います").replace("`だ", "`です")

SAVED_AS = {
    "utf-8": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
    **{
        f"{codec}-bom": lambda text, codec=codec: f"\ufeff{text}".encode(codec)
        for codec in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")
    },
    **{
        codec: lambda text, codec=codec: text.encode(codec)
        for codec in ("utf-16-le", "utf-16-be", "cp932", "euc_jp", "iso2022_jp")
    },
    # ≒ and 髙 in the codes that Python would not write back.
    "cp932-duplicates": lambda text: text.encode("cp932") + b"\n\x87\x90\xfb\xfc\n",
    "euc-supplement": lambda text: text.encode("euc_jp") + b"\n\xad\xa1\n",
    "half-width-jis": lambda text: f"{text}\nﾒﾓ\n".encode("iso2022_jp_ext"),
}


def test_every_encoding_gives_the_same_findings_and_fixes(project):
    project.write({f"{name}.md": save(BEFORE) for name, save in SAVED_AS.items()})
    places = {}
    for finding in project.findings("--ignore", "stray-character"):
        places.setdefault(finding["path"], []).append((finding["line"], finding["column"]))
    assert places == {f"{name}.md": [(1, 8), (4, 8)] for name in SAVED_AS}
    assert project.run("lint", "--fix").returncode == 0
    for name, save in SAVED_AS.items():
        assert (project.folder / f"{name}.md").read_bytes() == save(AFTER), name


@pytest.mark.parametrize("tool", [["git", "apply"], ["patch", "-p1", "--binary"]])
@pytest.mark.posix
def test_a_diff_applies_in_every_encoding_and_under_any_name(project, tool):
    def long(text):
        return "\n\n# 題\n\n\n\n\n".join([text] * 3) + "\n" + text

    savers = {f"{name}.md": save for name, save in SAVED_AS.items()}
    savers |= dict.fromkeys(["文書 1/a b.md", 'q"\t\n.md'], str.encode)
    project.write({"stylecheck.toml": 'style = "polite"'})
    project.write({name: save(long(BEFORE)) for name, save in savers.items()})
    diff = project.run("lint", "--diff", str(project.folder))
    assert diff.returncode == 1
    assert project.read("utf-8.md") == long(BEFORE)
    subprocess.run(tool, input=diff.stdout, cwd=project.folder, check=True, capture_output=True)
    for name, save in savers.items():
        assert (project.folder / name).read_bytes() == save(long(AFTER)), name


def test_a_fix_keeps_old_escapes_and_decomposed_kana(project):
    def old_jis(text):
        return text.encode("iso2022_jp").replace(b"\x1b$B", b"\x1b$@")

    decomposed = unicodedata.normalize("NFD", project.slip)
    project.write({"jis.txt": old_jis(project.slip), "NFD.MD": decomposed})
    project.run("lint", "--fix")
    fixed = (project.folder / "jis.txt").read_bytes()
    assert fixed.decode("iso2022_jp") == project.mended
    assert fixed.startswith(old_jis(project.slip.partition("う。")[0]).removesuffix(b"\x1b(B"))
    assert project.read("NFD.MD") == decomposed.replace("使う", "使います")


def test_very_short_files_are_read(project):
    codecs = ("utf-8", "utf-16", "cp932", "euc_jp", "iso2022_jp")
    texts = ("使う。", "これだ。", "そうする。\n", "このようになるのだ。")
    texts += ("English words. " * 20 + "\n\nこれを使う。",)
    files = {f"{n}-{c}.md": text.encode(c) for n, text in enumerate(texts) for c in codecs}
    project.write(files)
    assert {finding["path"] for finding in project.findings("--style", "polite")} == set(files)


def test_text_without_japanese_is_clean_and_passes_through(project):
    foreign = {
        "ascii": "",
        "utf-16": "Plain words.\n",
        "cp1252": "“Café” — it’s a word that the English have taken from the French.\n",
        "latin-1": "Die Größe der Übung hängt von der Länge des Textes ab, den wir schreiben.\n",
        "cp1251": "Привет, мир. Это обычный текст.\n",
        "koi8_r": "Привет, мир. Это обычный текст.\n",
        "gbk": "你好，世界。这是一个文档。\n",
        "big5": "你好，世界。這是一個中文的文件。\n",
        "iso2022_kr": "안녕하세요.\n",
        "euc_kr": "안녕하세요. 이것은 문서입니다.\n",
    }
    files = {f"{codec}.md": text.encode(codec) for codec, text in foreign.items()}
    project.write(files)
    assert project.findings("--style", "polite") == []
    assert project.run("convert", "--to", "plain", *files).stdout == b"".join(files.values())


def test_damaged_and_binary_files_are_named_and_left_alone(project):
    text = project.slip * 3
    files = {
        "binary.md": bytes(range(256)) * 4,
        "broken-byte.md": text.encode() + b"\xff" + text.encode(),
        "broken-cp932.md": text.encode("cp932") + b"\x81 " + text.encode("cp932"),
        "cut-short.md": text.encode()[:-3],
        "cut-short-utf-16.md": text.encode("utf-16")[:-1],
        "broken-euc.md": text.encode("euc_jp") + b"\xa4 " + text.encode("euc_jp"),
        "few-words.md": ("English words. " * 200 + "これを使う。").encode("euc_jp"),
        "mixed.md": text.encode() + text.encode("cp932"),
    }
    project.write(files | {"sound.md": project.slip})
    done = project.run("lint", "--fix")
    assert done.returncode == 2
    unclear = "damaged, in mixed encodings, or too short to tell its encoding"
    causes = dict(line.split(": ")[1:3] for line in done.err.splitlines())
    assert causes == dict.fromkeys(files, unclear) | {"binary.md": "a binary file, not text"}
    assert {name: (project.folder / name).read_bytes() for name in files} == files
    assert project.read("sound.md") == project.mended


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from(["utf-8", "utf-16-be", "cp932", "euc_jis_2004", "iso2022_jp_2"]),
    st.lists(st.tuples(*[st.text("a \nです表", max_size=3)] * 3), max_size=5),
)
def test_splicing_agrees_with_editing(encoding, pieces):
    text, edits = "", []
    for kept, old, new in pieces:
        text += f"{kept}。" if edits else kept
        edits.append(Edit(len(text), len(text + old), new))
        text += old
    after = change(Source(text.encode(encoding), encoding, 0, text), edits).after
    assert after.data.decode(encoding) == apply_edits(text, edits)
