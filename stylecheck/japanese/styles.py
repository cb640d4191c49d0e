"""The styles that prose can be written in."""

from enum import StrEnum

from stylecheck.text.errors import unknown_name


class Style(StrEnum):
    AUTO = "auto"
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
        """Plain for だ and である, and otherwise itself."""
        return Style.PLAIN if self in (Style.DEARU, Style.DA) else self


_LABELS = {
    Style.AUTO: "多数派の文体",
    Style.POLITE: "敬体",
    Style.PLAIN: "常体",
    Style.DEARU: "である体",
    Style.DA: "だ体",
}

STYLE_NAMES = {style.value: style for style in Style} | {
    "敬体": Style.POLITE,
    "ですます": Style.POLITE,
    "常体": Style.PLAIN,
    "である": Style.DEARU,
    "だ": Style.DA,
}


def parse_style(name: str) -> Style:
    if name not in STYLE_NAMES:
        raise unknown_name("style", name, STYLE_NAMES)
    return STYLE_NAMES[name]
