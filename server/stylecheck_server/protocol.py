"""Keeps to the protocol where pygls does not: with messages that are odd, wrong or too late."""

import logging
from enum import Enum
from typing import Any, NamedTuple

from cattrs import Converter
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.protocol import LanguageServerProtocol, default_converter

UNREADABLE_EDIT = "stylecheck/unreadableEdit"
"""The server sends this to itself, with the document's URI if that could be read."""

_EDITS = (types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE)

logger = logging.getLogger(__name__)


class _Unreadable(NamedTuple):
    """A message whose parameters do not have the types that the protocol gives them."""

    id: int | str | None
    method: str
    params: object


def tolerant_converter() -> Converter:
    """The protocol says that a value which an enumeration lacks must be kept, and not refused."""

    def member_or_value(value: object, kind: type[Enum]) -> object:
        return next((member for member in kind if member.value == value), value)

    converter: Converter = default_converter()  # type: ignore[no-untyped-call]
    for kind in vars(types).values():
        if isinstance(kind, type) and issubclass(kind, Enum):
            converter.register_structure_hook(kind, member_or_value)
    return converter


class Protocol(LanguageServerProtocol):
    def structure_message(self, data: dict[str, Any]) -> Any:
        try:
            return super().structure_message(data)
        except JsonRpcException:
            if "method" not in data:
                raise
            return _Unreadable(data.get("id"), str(data["method"]), data.get("params"))

    def handle_message(self, message: Any) -> None:
        method, number = getattr(message, "method", None), getattr(message, "id", None)
        if method is not None and number is not None and (refusal := self._refusal(message)):
            self._send_response(number, error=refusal)
        elif not isinstance(message, _Unreadable):
            super().handle_message(message)
        elif method in _EDITS:
            self.fm.features[UNREADABLE_EDIT](_uri_in(message.params))
        else:
            logger.warning("Ignoring a %s notification that could not be read", method)

    def _refusal(self, request: Any) -> types.ResponseError | None:
        codes, method = types.ErrorCodes, request.method
        if self._shutdown:
            return types.ResponseError(codes.InvalidRequest, "The server has been shut down.")
        if self._workspace is None and method != types.INITIALIZE:
            return types.ResponseError(codes.ServerNotInitialized, "Send initialize first.")
        if method not in self.fm.features and method not in self.fm.builtin_features:
            return types.ResponseError(codes.MethodNotFound, f"{method} is not supported.")
        if isinstance(request, _Unreadable):
            return types.ResponseError(codes.InvalidParams, "The parameters could not be read.")
        return None


def _uri_in(params: object) -> str | None:
    match params:
        case {"textDocument": {"uri": str(uri)}}:
            return uri
    return None
