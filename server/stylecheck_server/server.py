"""The protocol: a function for each message from the editor."""

import asyncio
import logging
import os
import sys
from functools import partial
from pathlib import Path
from typing import BinaryIO, NoReturn

from lsprotocol import types

from stylecheck_server import actions, lifetime
from stylecheck_server.actions.offers import FIX_ALL, QUICK_FIX
from stylecheck_server.buffer import Buffer
from stylecheck_server.client import Client
from stylecheck_server.configuration import SECTION
from stylecheck_server.documents import OpenDocument
from stylecheck_server.hover import hover
from stylecheck_server.protocol import UNREADABLE_EDIT
from stylecheck_server.session import Session

session = Session()


@session.feature(types.INITIALIZE)
def initialize(params: types.InitializeParams) -> None:
    encoding = session.workspace.position_encoding or types.PositionEncodingKind.Utf16
    session.client = Client.of(params, encoding)
    session.options = params.initialization_options
    session.watcher = asyncio.create_task(session.watch())


@session.feature(types.SHUTDOWN)
def shutdown(_: None) -> None:
    session.is_shut_down = True
    while session.documents:
        session.documents.popitem()[1].close()


@session.feature(types.TEXT_DOCUMENT_DID_OPEN)
def did_open(params: types.DidOpenTextDocumentParams) -> None:
    buffer = Buffer.opened(session.client, params.text_document)
    if earlier := session.documents.get(buffer.uri):
        earlier.close()
    session.documents[buffer.uri] = OpenDocument(buffer, session.configure, session.report)


@session.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def did_change(params: types.DidChangeTextDocumentParams) -> None:
    if document := session.documents.get(params.text_document.uri):
        version = params.text_document.version
        document.update(document.buffer.changed(version, params.content_changes))


@session.feature(UNREADABLE_EDIT)
def unreadable_edit(uri: str | None) -> None:
    session.lose_step(uri)


@session.feature(types.TEXT_DOCUMENT_DID_SAVE, types.SaveOptions(include_text=True))
def did_save(params: types.DidSaveTextDocumentParams) -> None:
    document = session.documents.get(params.text_document.uri)
    if document and params.text is not None and not document.buffer.in_step:
        document.update(document.buffer.holding(params.text))


@session.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def did_close(params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    if document := session.documents.pop(uri, None):
        document.close()
        if document.buffer.is_cell:
            session.count_cells_together(document.buffer)
        if session.pushes_diagnostics(document.buffer):
            session.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


@session.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
def did_change_configuration(params: types.DidChangeConfigurationParams) -> None:
    if isinstance(params.settings, dict) and SECTION in params.settings:
        session.options = params.settings[SECTION]
    session.reconfigure(list(session.documents.values()))


@session.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def did_change_workspace_folders(_: types.DidChangeWorkspaceFoldersParams) -> None:
    session.reconfigure(list(session.documents.values()))


@session.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def did_change_watched_files(_: types.DidChangeWatchedFilesParams) -> None:
    session.follow_configuration()


@session.feature(
    types.TEXT_DOCUMENT_DIAGNOSTIC,
    types.DiagnosticOptions(
        identifier="stylecheck", inter_file_dependencies=False, workspace_diagnostics=False
    ),
)
async def diagnostic(
    params: types.DocumentDiagnosticParams,
) -> types.RelatedFullDocumentDiagnosticReport:
    document = session.documents.get(params.text_document.uri)
    items = (await document.check()).diagnostics() if document else []
    return types.RelatedFullDocumentDiagnosticReport(items)


@session.feature(types.TEXT_DOCUMENT_HOVER)
async def hover_over(params: types.HoverParams) -> types.Hover | None:
    return await session.answer(params.text_document.uri, partial(hover, position=params.position))


@session.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions(
        code_action_kinds=[QUICK_FIX, FIX_ALL, "refactor.rewrite"], resolve_provider=True
    ),
)
async def code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
    uri = params.text_document.uri
    document = session.documents.get(uri)
    if document and not document.buffer.in_step:
        session.notices.once(
            f"{document.buffer.name}: fixes are off, because a lone carriage return or an "
            "unreadable edit leaves positions in doubt; use LF or CRLF, and save"
        )
        return []
    return await session.answer(uri, partial(actions.code_actions, params=params)) or []


@session.feature(types.CODE_ACTION_RESOLVE)
async def code_action_resolve(action: types.CodeAction) -> types.CodeAction:
    uri = action.data["uri"] if action.data else ""
    if await session.answer(uri, partial(actions.resolve, action=action)) is None:
        action.edit = None
    return action


def _private_input() -> BinaryIO:
    """Move the client's messages off standard input, where nothing else can get at them.

    On Windows, a library that is being loaded inspects standard input, and waits for any read of
    it to end. The first import of numpy would then stall until the client next wrote.
    """
    messages = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return messages


def serve() -> NoReturn:
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    # A request that is cancelled just after its answer is everyday, not a warning.
    logging.getLogger("pygls").setLevel(logging.ERROR)
    # Whatever a library prints must not land among the protocol's messages.
    output, sys.stdout = sys.stdout, sys.stderr
    session.start_io(_private_input(), output.buffer)
    lifetime.leave(0 if session.is_shut_down else 1)
