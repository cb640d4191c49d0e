"""LaTeX as theses and books are written in it."""

import pytest

from tests.formats.reading import convert, sentences


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            r"本手法\footnote{付録で示す。}は有効である。",
            "本手法は有効である。|footnote:付録で示す。",
        ),
        (r"有効である~\cite[p.~3]{a,b}．\citet{c}も示した．", "有効である [◇]．|[◇]も示した．"),
        (r"結果を図\ref{fig:a}に示す\label{x}\index{けっか@結果}。", "結果を図◇に示す。"),
        ("条件を満たす\n\\[ x \\text{は正である。} \\]\nを考える。", "条件を満たす◇を考える。"),
        (
            "次が成り立つ。\n\\begin{align*}\nx &= 1 \\text{とする。}\n\\end{align*}\n"
            "よって示せた。",
            "次が成り立つ。|よって示せた。",
        ),
        ("結果を% 後で直す。\n  示す。%\n\n次に進む\n\n終わる。", "結果を示す。|次に進む|終わる。"),
        (r"精度は90\%である。\$も使う。", "精度は90%である。|$も使う。"),
        (r"\ruby{明日}{あす}は\ruby[g]{晴}{は}れる。", "明日は晴れる。"),
        (r"\begin{figure}\section{方法}本文で述べる。", "heading:方法|本文で述べる。"),
        (r"\begin{table*}\chapter{方法}本文で述べる。", "heading:方法|本文で述べる。"),
        (r"\|\end{document}|の前に書く。", "◇の前に書く。"),
        (r"\verb|%}使う。|と\lstinline[a=b]{x{y}}と\url{a%20b}を使う。", "◇と◇と◇を使う。"),
        (r"{\tt 表示する。}と{\bf 太字}を使う。", "◇と太字を使う。"),
        (r"彼は``行きます。''と言った。", "彼は“行きます。”と言った。"),
        (r"\mine[a]{独自です。}{命令です。}を使う。\西暦 を使う。", "◇を使う。|◇を使う。"),
        (
            r"\textcolor[rgb]{1,0,0}{赤で示す。}\section*[短い]{節を読む}",
            "赤で示す。|heading:節を読む",
        ),
        (
            "\\documentclass{jsbook}\n\\title{題です。}\\def\\x{{}\n"
            "\\newtheorem{mine}{定理}\n\\begin{document}\n"
            "\\begin{mine}[名です。]正しい。\\end{mine}\n\\end{document}\n後です。",
            "正しい。",
        ),
        (
            "\\newcommand{\\x}[1]\n{定義です。}\n\\def\\y#1{定義です。}\n"
            "\\newenvironment{z}{\\begin{quote}}{}\n読む。",
            "読む。",
        ),
        (
            r"\begin{proof}明らかである。\end{proof}\begin{mine}不明です。\end{mine}",
            "明らかである。",
        ),
        (
            "\\begin{figure}[t]\n図です。\\caption{説明です。}\n% \\end{figure}\n"
            "\\end{figure}\n読む。",
            "読む。",
        ),
        (
            r"\begin{table}\caption{題です。}\begin{tabular}{l|"
            r"l}使う & \multicolumn{1}{c}{読む}\\[1ex] 書く\end{tabular}\end{table}",
            "table:使う|table:読む|table:書く",
        ),
        (r"\begin{description}\item[用語です] 説明する。\end{description}", "list:説明する。"),
        (
            r"\begin{frame}{題です}\begin{columns}\begin{column}{.5\textwidth}読む。"
            r"\end{column}\end{columns}\end{frame}",
            "読む。",
        ),
        (r"\begin{center}{\Large 未来を考える}\end{center}", ""),
        (
            "\\if0\n古いです。\\ifx\\a\\b\\fi 古いです。\n\\fi\n"
            "読む。\\iffalse 古いです。\\else 書く。\\fi",
            "読む。|書く。",
        ),
        (r"\begin{thebibliography}{9}\bibitem{a}題です。\end{thebibliography}", ""),
        (r"読む。\begin{verbatim}閉じません。", "読む。"),
        ("値$xは閉じません。\n\n読む。", "値◇|読む。"),
        (r"}読む。\end{quote}\textbf{書く。", "読む。|書く。"),
        (r"\begin{quote}a{引用です。\end{quote}と読む。", "◇と読む。"),
    ],
)
def test_what_is_read(source, expected):
    assert sentences("latex", source) == expected
    assert sentences("latex", "\ufeff" + source.replace("\n", "\r\n")) == expected


@pytest.mark.parametrize(
    ("source", "to", "expected"),
    [
        (r"\textbf{保存し}ます．\cite{a}", "plain", r"\textbf{保存する}．\cite{a}"),
        (r"有効です\cite{a}．", "dearu", r"有効である\cite{a}．"),
        (r"紙を使う\footnote{裏も使う。}。", "polite", r"紙を使います\footnote{裏も使います。}。"),
        ("紙を使い%\nます。", "plain", "紙を使う%\n。"),
        (r"これは\LaTeX です。", "dearu", r"これは\LaTeX である。"),
        (r"紙を\ruby{使}{つか}う。", "polite", r"紙を\ruby{使}{つか}います。"),
        (r"春が\ruby{来}{く}る。", "polite", r"春が\ruby{来}{く}る。"),
    ],
)
def test_what_a_fix_leaves(source, to, expected):
    assert convert("latex", source, to) == expected
