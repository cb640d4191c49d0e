"""`stylecheck data`, on sources laid out as their publishers distribute them."""

import bz2
import json
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from stylecheck.cli import main

AOZORA = """\
試しの話
名無しの作者

-------------------------------------------------------
【テキスト中に現れる記号について】

《》：ルビ
（例）狐《きつね》はこう書く。
-------------------------------------------------------

［＃５字下げ］はじまりの章［＃「はじまりの章」は中見出し］

　小さな｜子狐《こぎつね》が山を下りました。空は青い［＃「青い」に傍点］。
　※［＃「魚＋師」、第4水準2-93-37］を焼いた。

底本：「試しの本」試し書房
このファイルは、ボランティアが作りました。
""".replace("\n", "\r\n")


@pytest.fixture
def data(tmp_path):
    def run(*arguments, status=0):
        output = tmp_path / "out"
        result = CliRunner().invoke(main, ["data", *map(str, arguments), "-o", str(output)])
        assert result.exit_code == status, result.output
        run.stderr = result.stderr
        tables = [path.read_text(encoding="utf-8") for path in output.glob("*.tsv")]
        return sorted(tuple(row.split("\t")[::2]) for row in "".join(tables).splitlines())

    return run


def test_documents_lose_their_markup_and_their_duplicates(data, tmp_path):
    (tmp_path / "a.md").write_text("# 題を書く\n\n`run` を**使い\nます**。次の例。\n", "utf-8")
    (tmp_path / "b.txt").write_bytes("次の例。\r\n\r\nこれで設定は終わりだ。\r\n".encode("cp932"))
    assert data(tmp_path) == [
        ("none", "次の例。"),
        ("plain", "これで設定は終わりだ。"),
        ("polite", "◇ を使います。"),
    ]


@pytest.mark.parametrize("zipped", [False, True])
def test_aozora_loses_its_ruby_notes_and_colophon(data, tmp_path, zipped):
    if zipped:
        with ZipFile(tmp_path / "1_ruby.zip", "w") as archive:
            archive.writestr("tameshi.txt", AOZORA.encode("cp932"))
    else:
        (tmp_path / "tameshi.txt").write_bytes(AOZORA.encode("cp932"))
    assert data(tmp_path, "--kind", "aozora") == [
        ("plain", "空は青い。"),
        ("polite", "小さな子狐が山を下りました。"),
    ]


def test_wikipedia_extracts_in_both_layouts(data, tmp_path):
    (tmp_path / "AA").mkdir()
    tagged = '<doc id="1" url="x" title="川のこと">\n川\n\n川は海へ流れる。\n</doc>\n'
    (tmp_path / "AA/wiki_00").write_text(tagged, encoding="utf-8")
    article = json.dumps({"id": "2", "title": "山", "text": "山は高い。\n雪が積もる。"})
    (tmp_path / "AA/wiki_01.bz2").write_bytes(bz2.compress(article.encode()))
    sentences = [sentence for _, sentence in data(tmp_path, "--kind", "wikipedia")]
    assert sentences == ["山は高い。", "川は海へ流れる。", "雪が積もる。"]


def test_a_spreadsheets_tsv_gives_its_japanese_cells(data, tmp_path):
    (tmp_path / "pairs.tsv").write_bytes("\ufeff雨です。\tIt rains.\r\n7\t晴れた。\r\n".encode())
    assert data(tmp_path / "pairs.tsv", "--kind", "tsv") == [
        ("plain", "晴れた。"),
        ("polite", "雨です。"),
    ]


def test_a_sentence_keeps_its_split_when_the_corpus_grows(data, tmp_path):
    def test_split(count):
        lines = (f"{number}番を押す。" for number in range(count))
        (tmp_path / "lines.txt").write_text("\n".join(lines), encoding="utf-8")
        data(tmp_path / "lines.txt", "--kind", "lines", "--force")
        return set((tmp_path / "out/test.tsv").read_text(encoding="utf-8").splitlines())

    assert set() < test_split(200) < test_split(400)


def test_a_damaged_file_is_named_and_the_others_are_read(data, tmp_path):
    (tmp_path / "a.txt.xz").write_bytes(b"not compressed")
    (tmp_path / "b.txt").write_text("雨が降る。", encoding="utf-8")
    assert data(tmp_path, "--kind", "lines", status=2) == [("plain", "雨が降る。")]
    assert "a.txt.xz: cannot read" in data.stderr


def test_existing_tables_are_kept(data, tmp_path):
    (tmp_path / "a.md").write_text("雨が降る。", encoding="utf-8")
    first = data(tmp_path / "a.md")
    (tmp_path / "a.md").write_text("雪が降る。", encoding="utf-8")
    assert data(tmp_path / "a.md", status=2) == first
    assert "--force" in data.stderr


def test_finding_nothing_is_an_error(data, tmp_path):
    (tmp_path / "a.md").write_text("Only English.", encoding="utf-8")
    assert data(tmp_path, status=2) == []
    assert "no Japanese sentences" in data.stderr
