import pytest

from stylecheck.japanese.words.morphology import tokenize
from stylecheck.japanese.words.replacing import replace_word
from stylecheck.text.edits import apply_edits

CASES = """
行わなかった する しなかった
行われた する された
行わず する せず
使って 読む 読んで
読んだら 用いる 用いたら
見られる 書く 書かれる
書かせた 調べる 調べさせた
書けば 確認する 確認すれば
見よう 行う 行おう
得ています 的を射る 的を射ています
高かった 大きい 大きかった
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_the_new_word_takes_the_form_of_the_old(case):
    old, new, expected = case.split()
    text = f"これを{old}。"
    assert apply_edits(text, [replace_word(tokenize(text), 2, new)]) == f"これを{expected}。"


def test_there_is_no_edit_where_the_forms_do_not_correspond():
    assert replace_word(tokenize("これを使った。"), 2, "高い") is None
