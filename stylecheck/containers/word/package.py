"""The archive: finds parts by their relationships, and writes back only those that changed."""

import posixpath
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from copy import copy
from io import BytesIO
from itertools import count
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from lxml import etree

from stylecheck.containers.word.names import MAIN_NAMESPACE, Element, W
from stylecheck.text.errors import StylecheckError

MAX_UNPACKED_BYTES = 512 * 1024 * 1024
# Parsed XML takes ten times its size in memory. A report of 300 pages has about 5 MB.
MAX_XML_BYTES = 64 * 1024 * 1024

_CONTENT_TYPES = "[Content_Types].xml"
_TYPES = "{http://schemas.openxmlformats.org/package/2006/content-types}"
_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_RELATIONSHIP_TYPE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"

# Word wraps an encrypted document in the compound file that a .doc also is.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
_LFS_POINTER = b"version https://git-lfs"


class Package:
    def __init__(self, data: bytes) -> None:
        _refuse_lookalikes(data)
        with _as_damage():
            self._archive = ZipFile(BytesIO(data))
        members = self._archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise StylecheckError(
                f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MB"
            )
        # The names of parts are compared without case.
        self._members = {member.filename.lower(): member for member in members}
        if len(self._members) < len(members):
            raise _damaged("two of its parts have one name")
        self._roots: dict[str, Element] = {}
        self._xml_bytes = 0
        self.main = self._related("", "officeDocument") or ""
        namespace = etree.QName(self.root(self.main)).namespace if self.main else ""
        if namespace == "http://purl.oclc.org/ooxml/wordprocessingml/main":
            raise StylecheckError("saved as Strict Open XML: save it as a Word Document (.docx)")
        if namespace != MAIN_NAMESPACE:
            raise StylecheckError("an archive, but not a Word document")

    @property
    def is_signed(self) -> bool:
        return self._related("", "origin") is not None

    def roots(self, kinds: Collection[str]) -> list[Element]:
        """Return the roots of the document and of all its parts of these kinds."""
        names = (name for kind in kinds for name in self._all_related(self.main, kind))
        return [self.root(name) for name in (self.main, *names)]

    def part(self, kind: str) -> Element | None:
        """Return the root of the document's styles, footnotes or comments, if it has them."""
        name = self._related(self.main, kind)
        return self.root(name) if name else None

    def root(self, name: str) -> Element:
        name = name.lower()
        if name not in self._roots:
            if name not in self._members:
                raise _damaged(f"it lacks {name}")
            self._roots[name] = self._parse(self._members[name])
        return self._roots[name]

    def add_part(self, kind: str) -> list[Element]:
        """Start an empty part, and return the roots of all the parts that this changes."""
        folder = posixpath.dirname(self.main)
        names = (posixpath.join(folder, f"{kind}{number or ''}.xml") for number in count())
        name = next(name for name in names if name.lower() not in self._members)
        root = self._add(name, etree.Element(W + kind, nsmap={"w": MAIN_NAMESPACE}))

        types = self.root(_CONTENT_TYPES)
        content_type = _CONTENT_TYPE.format(kind)
        etree.SubElement(types, f"{_TYPES}Override", PartName=f"/{name}", ContentType=content_type)

        listing = _relationships_of(self.main)
        if listing.lower() not in self._members:
            tag = f"{{{_RELATIONSHIPS}}}Relationships"
            self._add(listing, etree.Element(tag, nsmap={None: _RELATIONSHIPS}))
        relationships = self.root(listing)
        taken = {relationship.get("Id") for relationship in relationships}
        etree.SubElement(
            relationships,
            f"{{{_RELATIONSHIPS}}}Relationship",
            Id=next(f"rId{number}" for number in count(1) if f"rId{number}" not in taken),
            Type=_RELATIONSHIP_TYPE.format(kind),
            Target=posixpath.basename(name),
        )
        return [root, types, relationships]

    def saved(self, changed: Collection[Element]) -> bytes:
        """Return a new archive, in which only the parts with these roots differ."""
        output = BytesIO()
        with ZipFile(output, "w") as archive:
            archive.comment = self._archive.comment
            for name, member in self._members.items():
                if (root := self._roots.get(name)) in changed and root is not None:
                    tree = root.getroottree()
                    data = etree.tostring(tree, encoding="UTF-8", standalone=True)
                else:
                    data = self._read(member)
                archive.writestr(copy(member), data)
        return output.getvalue()

    def _add(self, name: str, root: Element) -> Element:
        member = self._members[name.lower()] = ZipInfo(name)
        member.compress_type = ZIP_DEFLATED
        self._roots[name.lower()] = root
        return root

    def _related(self, source: str, kind: str) -> str | None:
        return next(self._all_related(source, kind), None)

    def _all_related(self, source: str, kind: str) -> Iterator[str]:
        listing = _relationships_of(source)
        for relationship in self.root(listing) if listing.lower() in self._members else ():
            is_inside = relationship.get("TargetMode") != "External"
            if is_inside and relationship.get("Type", "").endswith(f"/{kind}"):
                target = unquote(relationship.get("Target", ""))
                path = posixpath.join("/", posixpath.dirname(source), target)
                yield posixpath.normpath(path).lstrip("/")

    def _read(self, member: ZipInfo) -> bytes:
        # Word uses no other method, and Python unpacks the others without a bound.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise _damaged("it is compressed in a way that Word cannot read")
        if member.flag_bits & 1:
            raise StylecheckError("encrypted: save a copy without its password")
        with _as_damage(), self._archive.open(member) as file:
            # Asking for the stated size keeps a part that understates it from filling memory.
            return file.read(member.file_size)

    def _parse(self, member: ZipInfo) -> Element:
        self._xml_bytes += member.file_size
        if self._xml_bytes > MAX_XML_BYTES:
            raise StylecheckError(f"its XML unpacks past the limit of {MAX_XML_BYTES >> 20} MB")
        parser = etree.XMLParser(resolve_entities=False, no_network=True, collect_ids=False)
        try:
            root = etree.fromstring(self._read(member), parser)
        except etree.XMLSyntaxError as error:
            raise _damaged(f"{member.filename} is broken XML, or nests too deeply") from error
        # The standard forbids a DTD, which is the only way to declare an entity.
        if root.getroottree().docinfo.doctype:
            raise _damaged(f"{member.filename} declares a DTD")
        return root


def _relationships_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _refuse_lookalikes(data: bytes) -> None:
    if data.startswith(_COMPOUND_FILE):
        if _ENCRYPTED_STREAM in data:
            raise StylecheckError("encrypted: save a copy without its password")
        raise StylecheckError("in Word's old .doc format: save it as .docx")
    if data.startswith(_LFS_POINTER):
        raise StylecheckError("a Git LFS pointer, not the document: run `git lfs pull`")


def _damaged(cause: str) -> StylecheckError:
    return StylecheckError(f"a damaged Word file: {cause}")


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error) as error:
        raise _damaged("its zip archive cannot be read") from error
