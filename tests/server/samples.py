"""One slip, after 𠮷 and an emoji, in a file for every suffix."""

from stylecheck.formats import FORMATS
from tests.server.editor import FIXED, MIXED


def framed(format, text):
    if format.name == "gettext":
        return "".join(f'msgid "a"\nmsgstr "{line}"\n\n' for line in text.split())
    return f"<p>{text}</p>\n" if format.name == "html" else text


def write_every_format(folder):
    """Returns how each file should read once it is fixed."""
    expected = {}
    for format in FORMATS:
        for suffix in format.suffixes:
            path = folder / f"文 書{suffix}"
            path.write_text(framed(format, MIXED), "utf-8")
            expected[path] = framed(format, FIXED)
    return expected
