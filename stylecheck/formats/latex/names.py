"""The commands and environments whose meaning is known. Any other is skipped with its content."""

import re

from stylecheck.formats.reader import Role, by_name

COMMANDS = by_name(
    {
        Role.PLAIN: "mbox multicolumn multirow resizebox scalebox text textmc textmd textnormal "
        "textrm textup",
        Role.EMPHASIS: "alert bou colorbox emph hl kenten structure textbf textcolor textgt textit "
        "textsc textsf textsl uline underline uwave",
        Role.LINK: "href hyperlink hyperref",
        Role.FOOTNOTE: "endnote footnote footnotetext marginpar sidenote",
        Role.BOX: "abstract jabstract parbox",
        Role.HEADING: "chapter framesubtitle frametitle paragraph part section subparagraph "
        "subsection subsubsection",
    }
)
"""Commands whose last argument is prose."""

LEADING_ARGUMENTS = {
    **dict.fromkeys(("colorbox", "href", "hyperlink", "parbox", "scalebox", "textcolor"), 1),
    **dict.fromkeys(("multicolumn", "multirow", "resizebox"), 2),
}
"""Those of them that first take colours, addresses or sizes, and how many."""

TRACELESS = {
    **dict.fromkeys(("footnotemark", "linebreak", "pagebreak"), 0),
    **dict.fromkeys(("cline", "cmidrule", "color", "hspace", "index", "label", "nocite"), 1),
    **dict.fromkeys(("pagestyle", "rowcolor", "thispagestyle", "todo", "vspace"), 1),
    **dict.fromkeys(("markboth", "setcounter", "setlength"), 2),
    "addcontentsline": 3,
}
"""Commands that print nothing where they stand, with the number of their arguments."""

DECLARATIONS = re.compile(
    "(?:bf|md)series|(?:it|sc|sl|up)shape|(?:rm|sf|gt|mc)family|bf|em|gt|it|mc|rm|sc|sf|sl"
    "|tiny|(?:script|footnote|normal)size|small|[lL]arge|LARGE|[hH]uge|(?:big|med|small)skip"
    "|(?:top|mid|bottom)rule|centering|hline|(?:no)?indent|inhibitglue|normalfont|pause|protect"
    "|ragged(?:left|right)|relax|selectfont|xspace|(?:allow|no)break|[hv]fill|qed|qedhere"
    "|(?:new|clear|cleardouble)page|appendix|(?:front|main|back)matter|maketitle|tableofcontents"
)
"""Commands that print nothing and take no argument, so that a { after them opens a group."""

CITATIONS = re.compile(r"\w*[cC]ite\w*")

DEFINITIONS = re.compile(
    "(?:new|renew|provide)command|(?:New|Renew|Provide|Declare)(?:Document|Robust)Command"
    "|[egx]?def|let"
)

ENVIRONMENTS = by_name(
    {
        Role.BOX: "abstract alertblock appendices appendix assumption axiom block boxnote "
        "breakbox caution CJK claim column columns conjecture cor corollary defi definition defn "
        "dfn document example exampleblock exercise footnotesize frame framed important info "
        "itembox jabstract landscape lem lemma mdframed memo minipage multicols note notice "
        "oframed preface problem proof prop proposition rem remark screen shaded shadebox "
        "sloppypar small spacing subequations tcolorbox theo theorem thm tip warning "
        "定理 定義 補題 命題 系 証明 例 注意",
        Role.DISPLAY: "center flushleft flushright sidewaystable table threeparttable wraptable",
        Role.OPAQUE: "figure quotation quote thebibliography titlepage verse wrapfigure",
        Role.LIST: "compactdesc compactenum compactitem description enumerate itemize list",
        Role.TABLE: "longtable longtblr tabular tabularx tabulary tblr",
    }
)

VERBATIM = re.compile("(?i)verb|listing|minted|code|comment|filecontents")
"""Found in the names of environments in which % and \\begin mean nothing."""
