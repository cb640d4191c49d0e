import subprocess
import sys


def explain(sentence, cwd):
    command = [sys.executable, "-m", "stylecheck", "explain", sentence]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def test_shows_each_reading_with_its_score_and_the_style_vector(tmp_path):
    lines = explain("山沿いでは雨が降ります。", tmp_path).stdout.splitlines()
    assert lines[1].strip() == "敬体の文です。"
    candidates = lines[lines.index("  常体にする候補") + 1 : lines.index("  文体ベクトル")]
    best, second = (line.split() for line in candidates)
    assert (best[-1], second[-1]) == ("山沿いでは雨が降る。", "山沿いでは雨が降りる。")
    assert float(best[0]) > 0.9 > float(second[0])
    assert lines[lines.index("  文体ベクトル") + 1].split()[1] == "敬体"


def test_the_analysis_is_that_of_the_best_reading(tmp_path):
    lines = explain("旅行中に盗難にあった。", tmp_path).stdout.splitlines()
    assert lines[3].split()[:2] == ["あっ", "会う"]


def test_text_without_japanese_is_an_error(tmp_path):
    result = explain("hello", tmp_path)
    assert (result.returncode, result.stderr) == (2, "Error: no Japanese sentence to explain\n")
