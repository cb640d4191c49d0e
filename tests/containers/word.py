"""Does to a Word file what its writer would: accepts or rejects changes, and reads comments."""

from io import BytesIO
from zipfile import ZipFile

from lxml import etree

from benchmarks.container_samples import NAMESPACES

W = f"{{{NAMESPACES['w']}}}"
_STORIES = ("word/document.xml", "word/footnotes.xml", "word/endnotes.xml")


def parts(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xpath(data, expression, part="word/document.xml"):
    return etree.fromstring(parts(data)[part]).xpath(expression, namespaces=NAMESPACES)


def _stories(data):
    return [etree.fromstring(xml) for name, xml in sorted(parts(data).items()) if name in _STORIES]


def accepted(data):
    """Each paragraph's text, once everyone's changes are accepted."""
    own_text = etree.XPath(
        "descendant::w:t[not(ancestor::w:rt or ancestor::w:moveFrom)]", namespaces=NAMESPACES
    )
    return [
        "".join(t.text or "" for t in own_text(p) if next(t.iterancestors(f"{W}p")) is p)
        for root in _stories(data)
        for p in root.iter(f"{W}p")
    ]


def rejected(data):
    """Every character and other element, with its formatting and all that stands around it, once
    stylecheck's changes are rejected and its comments deleted."""
    ours = set()
    if "word/comments.xml" in parts(data):
        ours = set(xpath(data, "*[@w:author='stylecheck']/@w:id", "word/comments.xml"))
    atoms = []

    def label(element):
        # A revision that is parted in two needs a second id.
        is_revision = element.get(f"{W}author") is not None
        return element.tag, [
            (k, v) for k, v in element.items() if not (is_revision and k == f"{W}id")
        ]

    def walk(element, around, restored=False):
        tag, is_ours = element.tag.removeprefix(W), element.get(f"{W}author") == "stylecheck"
        if (is_ours and tag == "ins") or (
            tag.startswith("comment") and element.get(f"{W}id") in ours
        ):
            return
        if tag in ("t", "delText"):
            kind = "t" if restored else tag
            atoms.extend((around, kind, character) for character in element.text or "")
            return
        if tag == "r":
            around += tuple(label(each) for each in element.iterfind(f"{W}rPr//*"))
        if tag not in ("r", "ins", "del", "moveTo"):
            atoms.append((around, label(element), element.text))
        for child in element:
            if is_ours:
                walk(child, around, restored=True)
            elif not (tag == "r" and child.tag == f"{W}rPr"):
                walk(child, (*around, label(element)), restored)

    for root in _stories(data):
        walk(root, ())
    return atoms


def comments(data):
    """The words that each comment covers, with what it says."""
    found = []
    for comment in xpath(data, "w:comment", "word/comments.xml"):
        marks = f"[@w:id='{comment.get(f'{W}id')}']"
        assert len(xpath(data, f"//w:commentReference{marks}")) == 1
        inside = f"[preceding::w:commentRangeStart{marks}][following::w:commentRangeEnd{marks}]"
        words = "".join(xpath(data, f"//w:t{inside}/text()"))
        found.append((words, "\n".join("".join(p.itertext()) for p in comment)))
    return found


def assert_well_formed(data):
    """Word calls a file corrupt for any of these."""
    identifiers = []
    for root in _stories(data):
        for wrong in ("//w:del/w:r/w:t", "//w:delText[not(ancestor::w:del)]", "//w:ins/w:ins"):
            assert root.xpath(wrong, namespaces=NAMESPACES) == []
        assert root.xpath("//w:rPr[parent::w:r][preceding-sibling::*]", namespaces=NAMESPACES) == []
        identifiers += root.xpath("//*[@w:author]/@w:id", namespaces=NAMESPACES)
    assert len(set(identifiers)) == len(identifiers)
