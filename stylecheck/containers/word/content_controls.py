"""Content controls, which wrap a form's answers, a cover page or a table of contents."""

from enum import Enum, auto

from stylecheck.containers.word.names import Element, W, is_on, value_of

_GENERATED_PARTS = ("Table of Contents", "Bibliographies")


class Contents(Enum):
    TYPED = auto()
    LOCKED = auto()
    """The words are prose, but Word forbids changing them or would put them back."""
    GENERATED = auto()
    """The words are not the writer's, like a citation or an empty control's prompt."""


def contents_of(control: Element) -> Contents:
    properties = control.find(f"{W}sdtPr")
    if properties is None:
        return Contents.TYPED
    gallery = properties.find(f"{W}docPartObj")
    if gallery is not None and value_of(gallery, "docPartGallery") in _GENERATED_PARTS:
        return Contents.GENERATED
    if any(is_on(value_of(properties, name)) for name in ("showingPlcHdr", "bibliography")):
        return Contents.GENERATED
    if value_of(properties, "lock") in ("contentLocked", "sdtContentLocked"):
        return Contents.LOCKED
    set_elsewhere = ("dataBinding", "dropDownList")
    if any(value_of(properties, name) is not None for name in set_elsewhere):
        return Contents.LOCKED
    return Contents.TYPED
