"""A word that the project's own dictionary spells otherwise."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from stylecheck.formats.blocks import Scope
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity

if TYPE_CHECKING:
    from stylecheck.rules.consistency.terms.dictionary import Dictionary

_Word = Annotated[str, Meta(min_length=1)]


class TermsOptions(Options, frozen=True):
    files: Annotated[
        tuple[Path, ...], Meta(description="Dictionaries in prh's format, the first of which wins.")
    ] = ()
    words: Annotated[
        dict[str, tuple[_Word, ...]],
        Meta(description="Each right spelling, with the wrong ones that it replaces."),
    ] = {}  # noqa: RUF012
    headings: Annotated[bool, Meta(description="Whether headings are checked.")] = True
    paragraphs: Annotated[
        bool, Meta(description="Whether paragraphs, list items and footnotes are checked.")
    ] = True
    italics: Annotated[bool, Meta(description="Whether text in italics is checked.")] = True
    links: Annotated[bool, Meta(description="Whether the text of links is checked.")] = False
    quotations: Annotated[bool, Meta(description="Whether block quotations are checked.")] = False

    def dictionary(self) -> "Dictionary":
        # This brings in a YAML parser and a JavaScript engine, which most runs do not need.
        from stylecheck.rules.consistency.terms.dictionary import dictionary_of

        return dictionary_of(self.files, tuple(self.words.items()))

    def load(self) -> Iterable[Path]:
        return self.dictionary().files if self.files else ()


def check(context: Context[TermsOptions]) -> Iterator[Report]:
    from stylecheck.rules.consistency.terms.reports import reports

    return reports(context) if context.options.files or context.options.words else iter(())


RULE = Rule(
    name="terms",
    summary="A word is not spelled as the project's dictionary says.",
    reason="Readers take two names for two things, and a search finds only one of them.",
    wrong="夜のうちにサーバを入れ替えます。\n",
    right="夜のうちにサーバーを入れ替えます。\n",
    example_options='words = { "サーバー" = ["サーバ"] }',
    details="""
        ## Words

        An entry of `words` matches whole words, so サーバ is found in ファイルサーバ but not in
        サーバント. A verb or an adjective in its dictionary form stands for all its forms:
        `"行う" = ["行なう"]` also turns 行なった into 行った.
        [`stylecheck stats --notation`](../cli.md#stats) writes a dictionary from the spellings
        that a project already prefers.

        ## prh's files

        `files` reads [prh](https://github.com/prh/prh)'s dictionaries as they are.

        ```yaml
        version: 1
        imports:
          - ./common.yml
        rules:
          - expected: GitHub
          - expected: $1か所
            pattern: /([0-9]+)[ヶカ箇]所/
            prh: 助数詞は平仮名で書きます。
            specs:
              - { from: 2ヶ所, to: 2か所 }
        ```

        | Key | Meaning |
        | --- | --- |
        | `imports` | More files, each a path or `{path, disableImports, ignoreRules}`. An imported entry is dropped if an earlier file has the same `expected`. |
        | `expected` | The right spelling, in which `$1` to `$9` stand for the pattern's groups. With no pattern, it matches itself in any case and width. |
        | `pattern`, `patterns` | One or more strings or `/regular expressions/`. They are JavaScript's, with the flags `m` and `u`, and they match inside longer words too. |
        | `regexpMustEmpty` | A group such as `$1`. A match counts only if that group is empty. |
        | `options.wordBoundary` | Puts `\\b` on both sides of each pattern. |
        | `options.wholeWord` | Matches the strings as `words` does. prh ignores this key. |
        | `prh` | A note for the message. |
        | `specs` | Examples that the entry must turn `from` one text `to` another. |

        `targets` is ignored, since code and markup are never read. A pattern sees the prose from one
        piece of code to the next, without line wraps. The right form is never reported, even where
        it holds the wrong one, so サーバー does not become サーバーー.

        A broken entry or a failing spec is an error that names the file and the line, before any
        document is read. A pattern that runs for a second is stopped, and is an error for that
        document. The language server reads a dictionary again when it changes.

        The fix is safe unless it changes a part of a longer word (時 in 時間) or writes a
        character that could be markup.
    """,  # noqa: E501
    check=check,
    options=TermsOptions,
    reads=frozenset(Scope),
    by_default=Severity.WARNING,
    default_if=lambda settings, options: bool(options.files or options.words),
    default_note="once it has `files` or `words`",
    textlint=("prh",),
)
