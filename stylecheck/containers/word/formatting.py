"""Finds the few paragraphs and runs whose formatting matters.

Most of a Word file is fonts, sizes and borders. lxml searches for a name much faster than Python
can look at each property in turn.
"""

from collections.abc import Iterator
from itertools import chain

from stylecheck.containers.word.names import (
    PARAGRAPH,
    PARAGRAPH_PROPERTIES,
    RUN,
    VALUE,
    Element,
    W,
    parent_of,
)
from stylecheck.containers.word.styles import LOOK_PROPERTIES, Layout, Look, Styles, with_setting
from stylecheck.formats.word.transcript import Head, Kind

_PLAIN = Look()

_RUN_STYLE = f"{W}rStyle"


def _each(roots: list[Element], *tags: str) -> Iterator[Element]:
    return chain.from_iterable(root.iter(*tags) for root in roots)


class Formatting:
    def __init__(self, roots: list[Element], styles: Styles) -> None:
        self._styles = styles
        self._heads: dict[tuple[str, Layout | None], Head] = {}
        self.looks: dict[Element, Look] = {}
        """A run that is missing here is plain."""
        for setting in _each(roots, _RUN_STYLE, *LOOK_PROPERTIES):
            # The same properties also describe a paragraph's mark, and formatting since changed.
            if (run := parent_of(setting).getparent()) is not None and run.tag == RUN:
                tag, value = str(setting.tag), setting.get(VALUE, "")
                if tag == _RUN_STYLE:
                    self.looks[run] = styles.of_run(value)
                else:
                    self.looks[run] = self.looks.get(run, _PLAIN).with_property(tag, value)

        self._style_of = {
            parent_of(setting).getparent(): setting.get(VALUE, "")
            for setting in _each(roots, f"{W}pStyle")
        }
        self._layouts: dict[Element | None, Layout] = {}
        for setting in _each(roots, f"{W}numPr", f"{W}outlineLvl"):
            paragraph = parent_of(setting).getparent()
            self._layouts[paragraph] = with_setting(self._layouts.get(paragraph, Layout()), setting)

        self._running_on = {
            next(properties.iterancestors(PARAGRAPH), None)
            for deletion in _each(roots, f"{W}del", f"{W}moveFrom")
            if (properties := parent_of(deletion).getparent()) is not None
            and properties.tag == PARAGRAPH_PROPERTIES
        }

    def head_of(self, paragraph: Element) -> Head:
        key = self._style_of.get(paragraph, ""), self._layouts.get(paragraph)
        head = self._heads.get(key) or self._heads.setdefault(key, self._head(*key))
        return head._replace(runs_on=True) if paragraph in self._running_on else head

    def _head(self, style: str, own: Layout | None) -> Head:
        name, inherited = self._styles.of_paragraph(style)
        kind, is_numbered, level = (own or Layout()).over(inherited)
        # An outline level on code or on a quotation does not make it the author's prose.
        if inherited.kind in (Kind.UNREAD, Kind.QUOTATION, Kind.CAPTION):
            kind = inherited.kind
        if is_numbered and kind in (None, Kind.BODY):
            return Head(Kind.ITEM, level or 0, name)
        return Head(kind or Kind.BODY, 0, name)
