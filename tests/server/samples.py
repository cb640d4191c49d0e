"""One slip, after 𠮷 and an emoji, in a file for every suffix."""

from stylecheck.formats import FORMATS
from tests.server.editor import FIXED, MIXED


def write_every_format(folder):
    """Returns how each file should read once it is fixed."""
    expected = {}
    for format in FORMATS:
        frame = "<p>{}</p>\n" if format.name == "html" else "{}"
        for suffix in format.suffixes:
            path = folder / f"文 書{suffix}"
            path.write_text(frame.format(MIXED), "utf-8")
            expected[path] = frame.format(FIXED)
    return expected
