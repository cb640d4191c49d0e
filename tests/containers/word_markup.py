"""The constructs of a Word file, as Word writes them."""

from benchmarks.container_samples import paragraph, run


def field(instruction, *result):
    def character(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    pieces = "".join(
        f"<w:r><w:instrText xml:space='preserve'>{instruction[at : at + 3]}</w:instrText></w:r>"
        for at in range(0, len(instruction), 3)
    )
    shown = character("separate") + "".join(result) if result else ""
    return character("begin") + pieces + shown + character("end")


def control(properties, inside):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{inside}</w:sdtContent></w:sdt>"


def ruby(base, reading):
    both = f"<w:rt>{run(reading)}</w:rt><w:rubyBase>{run(base)}</w:rubyBase>"
    return f"<w:r><w:ruby>{both}</w:ruby></w:r>"


def text_box(inside):
    box = f"<w:txbxContent>{inside}</w:txbxContent>"
    return (
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing><wp:anchor>{box}</wp:anchor></w:drawing>"
        f"</mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def revision(kind, inside, number=90):
    return f'<w:{kind} w:id="{number}" w:author="先生">{inside}</w:{kind}>'


FOOTNOTE_MARK = '<w:r><w:footnoteReference w:id="2"/></w:r>'


def footnotes(inside):
    separator = f'<w:footnote w:id="0" w:type="separator">{paragraph("区切りだ。")}</w:footnote>'
    return f'{separator}<w:footnote w:id="2">{inside}</w:footnote>'
