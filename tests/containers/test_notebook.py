import json

import pytest

from stylecheck import StylecheckError
from tests.containers.reading import POLITE, converted, flagged, opened, sentences


def notebook(*sources, **options):
    """A code cell, with a decoy among its outputs, stands before each Markdown cell."""
    decoy = {"cell_type": "markdown", "source": ["本を読む。"]}
    code = {"cell_type": "code", "outputs": [decoy], "source": ["# 本を読む。"]}
    cells = [
        cell
        for source in sources
        for cell in (code, {"source": source, "metadata": decoy, "cell_type": "markdown"})
    ]
    return json.dumps(
        {"metadata": {"cells": []}, "cells": cells},
        **{"ensure_ascii": False, "indent": 1, **options},
    )


def test_the_cells_are_judged_together_and_parsed_apart():
    text = notebook([POLITE], ["```\n", "紙を使う。"], "本を読む。")
    assert flagged(".ipynb", text) == ["本を読む。"]


def test_the_lists_of_two_cells_are_two_lists():
    plain = ["- 紙を使う。\n", "- 本を読む。\n", "- 字を書く。"]
    assert (
        flagged(".ipynb", notebook(POLITE, plain, ["- 紙を使います。\n", "- 本を読みます。"])) == []
    )


def test_a_comment_reaches_into_later_cells():
    cells = (
        POLITE,
        "<!-- stylecheck-disable -->",
        "紙を使う。",
        "<!-- stylecheck-enable -->\n本を読む。",
    )
    assert flagged(".ipynb", notebook(*cells)) == ["本を読む。"]


@pytest.mark.parametrize("options", [{}, {"ensure_ascii": True}, {"indent": None}])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_fix_changes_no_other_byte(options, newline):
    def saved(use, read):
        cells = [f'𠮷\\"\t{POLITE}\n', f"紙を{use[0]}", f"{use[1:]}。"], f"😀\n\n本を{read}。"
        return ("\ufeff" + notebook(*cells, **options).replace("\n", newline)).encode()

    assert converted(".ipynb", saved("使う", "読む"), "polite") == saved("使います", "読みます")


def test_an_ending_that_is_split_over_two_strings():
    text = notebook(["本を読みま", "", "す。"])
    assert converted(".ipynb", text, "plain").decode() == notebook(["本を読む", "", "。"])


@pytest.mark.parametrize("ensure_ascii", [False, True])
def test_a_report_gives_the_cell_and_the_place_in_the_json(project, ensure_ascii):
    text = notebook([POLITE], ["# 題\n", "\n", "本を読む。"], ensure_ascii=ensure_ascii)
    project.write({"a.ipynb": text})
    [finding] = project.findings()
    [edit] = finding["fixes"][0]["edits"]
    lines = text.split("\n")
    line = lines[finding["line"] - 1]
    assert json.loads(f'"{line[finding["column"] - 1 : finding["end_column"] - 1]}"') == "読む"
    lines[edit["line"] - 1] = (
        line[: edit["column"] - 1] + edit["text"] + line[edit["end_column"] - 1 :]
    )
    report = project.run("lint").out
    assert "（セル 4）" in report and "| 本を読む。" in report
    project.run("lint", "--fix")
    assert project.read("a.ipynb") == "\n".join(lines)


def test_old_empty_and_odd_notebooks_are_read():
    old = '{"worksheets": [{"cells": [{"cell_type": "markdown", "source": "本を読む。"}]}]}'
    assert converted(".ipynb", old, "polite").decode() == old.replace("読む", "読みます")
    assert sentences(".ipynb", "") == ""
    assert sentences(".ipynb", notebook("\ud800を読む。", ensure_ascii=True)) == "\ufffdを読む。"


@pytest.mark.parametrize(
    "text",
    ["{", "[" * 100_000, "[]", "3", '{"cells": [1]}', notebook([1]), notebook({"a": 1})],
    ids=range(7),
)
def test_a_damaged_notebook_is_named_as_one(text):
    with pytest.raises(StylecheckError, match="notebook"):
        opened(".ipynb", text)
