"""A space that is missing or stray between Japanese and Latin text, code, links or marks."""

from collections.abc import Iterator

from stylecheck.rules.consistency.spacing.options import SpacingOptions
from stylecheck.rules.rule import Context, Report, Rule


def check(context: Context[SpacingOptions]) -> Iterator[Report]:
    # Every run imports every rule, so the work is imported only when this one runs.
    from stylecheck.rules.consistency.spacing.reports import reports

    return reports(context)


RULE = Rule(
    name="spacing",
    summary="A space is missing or stray beside Latin text, code, a link, a bracket or a mark.",
    reason="Japanese is written both with and without such spaces, but a file should pick one way.",
    wrong="記録は CSV か JSON で保存し、夜間に FTPで送ります。\n",
    right="記録は CSV か JSON で保存し、夜間に FTP で送ります。\n",
    details="""
        Most options are `auto`, `always`, `never` or `off`. With `auto`, each kind of place follows
        its own majority, so 3つの CSV ファイル is consistent. A tie is not reported.
        `code`, `links` and `emphasis` also take `before` or `after`, for a space on that side only.

        The space after a number that opens a heading or a caption (図1 構成) is left alone, and so
        is a line wrap.

        A fix never changes what the markup means. A space that the markup needs is not reported:
        those around `_強調_` and `**「強調」**` in Markdown, beside a bare URL, and around any
        inline markup in reStructuredText, AsciiDoc, Vim help and gettext. A fix is unsafe in 「」,
        which may copy a label, and where the space may part two phrases, as in 山田 太郎.
    """,
    check=check,
    options=SpacingOptions,
    textlint=(
        "ja-space-between-half-and-full-width",
        "ja-no-space-between-full-width",
        "ja-nakaguro-or-halfwidth-space-between-katakana",
        "ja-no-space-around-parentheses",
        "ja-no-space-around-slash",
        "ja-space-after-exclamation",
        "ja-space-after-question",
        "ja-space-around-code",
        "ja-space-around-link",
        "ja-space-around-emphasis",
        "ja-space-around-strong",
        "3.1.1.全角文字と半角文字の間",
        "3.1.2.全角文字どうし",
        "3.2.カタカナ語間のスペースの有無",
        "3.3.かっこ類と隣接する文字の間のスペースの有無",
        "4.2.1.感嘆符(！)",
        "4.2.2.疑問符(？)",
    ),
)
