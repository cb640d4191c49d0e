"""HTML, as people and generators write it, and with template code in it."""

import re

from stylecheck.formats import templates
from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.front_matter import body_start
from stylecheck.formats.html.reader import HtmlReader
from stylecheck.formats.masking import LETTER, Marks, Meaning, skeleton_of

# Braces in a comment, a script or a style sheet are not looked at, as they may never be closed.
_TEMPLATE = re.compile(
    r"(?is)(?=[<{@])(?:<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1|\Z)"
    rf"|(?P<code>{'|'.join(templates.OPENERS)})|(?<![A-Za-z0-9*@])@\*(?P<razor>(?:(?!@\*).)*?)\*@)"
)
# A browser drops a tag that the end of the file cuts short.
_UNFINISHED_TAG = re.compile(r"""<[A-Za-z][^<>]*+\Z""")


def parse(source: str, options: ProseOptions) -> Prose:
    start = body_start(source)
    marks = _mark_templates(source, start, options)
    skeleton = skeleton_of(source)
    for mark in marks.found:
        skeleton[mark.start : mark.end] = LETTER * (mark.end - mark.start)
    reader = HtmlReader(skeleton.decode(), marks, options)
    unfinished = _UNFINISHED_TAG.search(reader.skeleton, start)
    reader.read_html(start, unfinished.start() if unfinished else len(source))
    reader.pass_over_unclosed("<{}>")
    return reader.finish()


def _mark_templates(source: str, at: int, options: ProseOptions) -> Marks:
    marks = Marks(source)
    while match := _TEMPLATE.search(source, at):
        at = match.end()
        if match["razor"] is not None:
            marks.comment(*match.span(), match["razor"])
        elif match["code"]:
            end = templates.mark_template(marks, match.start(), options)
            if end is None and match[0].startswith("<?") and source.find("?>", at) < 0:
                # A file may end in PHP with no closer.
                marks.hide(match.start(), len(source), Meaning.NOTHING)
                break
            at = end or at
    return marks
