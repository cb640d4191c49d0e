"""MDX: Markdown among JavaScript and JSX."""

from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.html.elements import Element
from stylecheck.formats.html.reader import Tag
from stylecheck.formats.markdown.skeleton import markdown_skeleton
from stylecheck.formats.markdown.walker import Walker
from stylecheck.formats.mdx.indentation import without_extra_indentation
from stylecheck.formats.mdx.scanner import JsxScanner


def parse(source: str, options: ProseOptions) -> Prose:
    scanner = JsxScanner(source, options)
    scanner.scan()
    skeleton = without_extra_indentation(markdown_skeleton(scanner))
    return _JsxWalker(skeleton, scanner, options).read()


class _JsxWalker(Walker):
    def adapted(self, tag: Tag, element: Element) -> Element:
        """A component may do anything with its children, so an unknown one is not read."""
        return element
