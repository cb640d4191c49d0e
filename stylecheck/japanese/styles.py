"""The styles that prose can be written in."""

from enum import StrEnum

from stylecheck.text.errors import unknown_name


class Style(StrEnum):
    POLITE = "polite"
    PLAIN = "plain"
    DEARU = "dearu"
    DA = "da"

    @property
    def label(self) -> str:
        """The name that a Japanese message uses."""
        return _LABELS[self]

    @property
    def broad(self) -> "Style":
        """The style without its choice of copula, so that だ and である are both plain."""
        return Style.PLAIN if self in (Style.DEARU, Style.DA) else self


_LABELS = {
    Style.POLITE: "敬体",
    Style.PLAIN: "常体",
    Style.DEARU: "である体",
    Style.DA: "だ体",
}

AUTO = "auto"
"""Users write this in place of a style, to have each document held to its own majority."""

STYLE_NAMES = {style.value: style for style in Style} | {
    "敬体": Style.POLITE,
    "ですます": Style.POLITE,
    "常体": Style.PLAIN,
    "である": Style.DEARU,
    "だ": Style.DA,
}


def parse_style(name: str) -> Style | None:
    """Return the style of that name, or None for `AUTO`."""
    if name != AUTO and name not in STYLE_NAMES:
        raise unknown_name("style", name, [AUTO, *STYLE_NAMES])
    return STYLE_NAMES.get(name)
