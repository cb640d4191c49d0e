"""The protocol: a function for each message, and the state that they share."""

import asyncio
import logging
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from stylecheck import Severity, StylecheckError, __version__
from stylecheck_server import actions, lifetime
from stylecheck_server.actions.offers import FIX_ALL, QUICK_FIX
from stylecheck_server.buffer import Buffer
from stylecheck_server.check import Check, internal_error
from stylecheck_server.client import Client
from stylecheck_server.configuration import SECTION, Configuration
from stylecheck_server.documents import OpenDocument, on_worker
from stylecheck_server.hover import hover
from stylecheck_server.notices import Notices

T = TypeVar("T")

STATUS = "stylecheck/status"
_WATCH_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Server(LanguageServer):
    client: Client
    watcher: asyncio.Task[None]

    def __init__(self) -> None:
        super().__init__("stylecheck", __version__)
        # pygls would keep a copy of each text that goes wrong after U+2028 or a form feed,
        # and its handlers leak a future for each notification.
        for method in (
            types.TEXT_DOCUMENT_DID_OPEN,
            types.TEXT_DOCUMENT_DID_CHANGE,
            types.TEXT_DOCUMENT_DID_CLOSE,
        ):
            del self.protocol.fm.builtin_features[method]
        self.documents: dict[str, OpenDocument] = {}
        self.options: object = None
        """The editor's settings as it volunteered them, for when it has none to answer with."""
        self.notices = Notices(self._show_error)
        self.is_shut_down = False

    def _show_error(self, message: str) -> None:
        self.window_show_message(types.ShowMessageParams(types.MessageType.Error, message))

    def report_server_error(self, error: Exception, source: type[Exception]) -> None:
        self.notices.once(internal_error(error))
        logger.error("%s: %r", source.__name__, error)
        # The message that could not be read may have been an edit.
        if source is JsonRpcException:
            for document in self.documents.values():
                document.update(document.buffer.out_of_step())

    async def configure(self, buffer: Buffer) -> Configuration:
        options, path = await self._ask_options(buffer.uri), buffer.path
        uris = [folder.uri for folder in self.workspace.folders.values()]
        roots = filter(None, map(to_fs_path, uris or [self.workspace.root_uri or ""]))
        folders = (Path(root) for root in roots if path is None or path.is_relative_to(root))
        return await on_worker(partial(Configuration, path, next(folders, None), options))

    async def _ask_options(self, uri: str) -> object:
        if self.client.answers_configuration:
            item = types.ConfigurationItem(scope_uri=uri, section=SECTION)
            try:
                answer = await self.workspace_configuration_async(types.ConfigurationParams([item]))
            except JsonRpcException as error:
                logger.warning("The editor did not give its settings: %s", error)
            else:
                if answer and answer[0]:
                    return answer[0]
        return self.options

    def report(self, before: Check | None, check: Check) -> None:
        self.notices.follow(before.problem if before else None, check.problem)
        buffer = check.buffer
        if not self.client.pulls_diagnostics:
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(buffer.uri, check.diagnostics(), buffer.version)
            )
        if self.client.shows_status:
            self.protocol.notify(STATUS, _status(check))

    def reconfigure(self, documents: list[OpenDocument]) -> None:
        for document in documents:
            document.reconfigure()
        if documents and self.client.pulls_diagnostics and self.client.refreshes_diagnostics:
            self.workspace_diagnostic_refresh(None)

    def follow_configuration(self) -> None:
        self.reconfigure([d for d in self.documents.values() if d.has_outdated_configuration])

    async def watch(self) -> None:
        """Poll, since few editors can watch files, and none those above the workspace."""
        # A client in another container has a process id that means nothing here.
        sees_client = lifetime.is_running(self.process_id)
        while not sees_client or lifetime.is_running(self.process_id):
            await asyncio.sleep(_WATCH_SECONDS)
            self.follow_configuration()
        lifetime.leave(1)

    async def answer(self, uri: str, work: Callable[[Check], T]) -> T | None:
        """Answer a request from the check of the text that it was asked about, or not at all."""
        if (document := self.documents.get(uri)) is None:
            return None
        text = document.buffer.text
        check = await document.check()
        if check.buffer.text != text:
            return None
        try:
            result = await on_worker(partial(work, check))
        except StylecheckError as error:
            self.notices.once(str(error))
            return None
        except Exception as error:
            logger.exception("Could not answer for %s", uri)
            self.notices.once(f"{check.buffer.name}: {internal_error(error)}")
            return None
        return result if document.buffer.text == text else None


def _status(check: Check) -> dict[str, Any]:
    status: dict[str, Any] = {"uri": check.buffer.uri}
    if check.problem:
        status["problem"] = check.problem.message
    elif document := check.document:
        status["style"] = document.style
        status["polite"], status["plain"] = document.tally
        status["warnings"] = sum(f.severity is Severity.WARNING for f in check.findings)
    return status


server = Server()


@server.feature(types.INITIALIZE)
def initialize(params: types.InitializeParams) -> None:
    encoding = server.workspace.position_encoding or types.PositionEncodingKind.Utf16
    server.client = Client.of(params, encoding)
    server.options = params.initialization_options
    server.watcher = asyncio.create_task(server.watch())


@server.feature(types.SHUTDOWN)
def shutdown(_: None) -> None:
    server.is_shut_down = True
    while server.documents:
        server.documents.popitem()[1].close()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def did_open(params: types.DidOpenTextDocumentParams) -> None:
    buffer = Buffer.opened(server.client, params.text_document)
    if earlier := server.documents.get(buffer.uri):
        earlier.close()
    server.documents[buffer.uri] = OpenDocument(buffer, server.configure, server.report)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def did_change(params: types.DidChangeTextDocumentParams) -> None:
    if document := server.documents.get(params.text_document.uri):
        version = params.text_document.version
        document.update(document.buffer.changed(version, params.content_changes))


@server.feature(types.TEXT_DOCUMENT_DID_SAVE, types.SaveOptions(include_text=True))
def did_save(params: types.DidSaveTextDocumentParams) -> None:
    document = server.documents.get(params.text_document.uri)
    if document and params.text is not None and not document.buffer.in_step:
        document.update(document.buffer.holding(params.text))


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def did_close(params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    if document := server.documents.pop(uri, None):
        document.close()
        if not server.client.pulls_diagnostics:
            server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


@server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
def did_change_configuration(params: types.DidChangeConfigurationParams) -> None:
    if isinstance(params.settings, dict) and SECTION in params.settings:
        server.options = params.settings[SECTION]
    server.reconfigure(list(server.documents.values()))


@server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def did_change_workspace_folders(_: types.DidChangeWorkspaceFoldersParams) -> None:
    server.reconfigure(list(server.documents.values()))


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def did_change_watched_files(_: types.DidChangeWatchedFilesParams) -> None:
    server.follow_configuration()


@server.feature(
    types.TEXT_DOCUMENT_DIAGNOSTIC,
    types.DiagnosticOptions(
        identifier="stylecheck", inter_file_dependencies=False, workspace_diagnostics=False
    ),
)
async def diagnostic(
    params: types.DocumentDiagnosticParams,
) -> types.RelatedFullDocumentDiagnosticReport:
    document = server.documents.get(params.text_document.uri)
    items = (await document.check()).diagnostics() if document else []
    return types.RelatedFullDocumentDiagnosticReport(items)


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover_over(params: types.HoverParams) -> types.Hover | None:
    return await server.answer(params.text_document.uri, partial(hover, position=params.position))


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions(
        code_action_kinds=[QUICK_FIX, FIX_ALL, "refactor.rewrite"], resolve_provider=True
    ),
)
async def code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
    uri = params.text_document.uri
    document = server.documents.get(uri)
    if document and not document.buffer.in_step:
        server.notices.once(
            f"{document.buffer.name}: fixes are off, because a lone carriage return or an "
            "unreadable edit leaves positions in doubt; use LF or CRLF, and save"
        )
        return []
    return await server.answer(uri, partial(actions.code_actions, params=params)) or []


@server.feature(types.CODE_ACTION_RESOLVE)
async def code_action_resolve(action: types.CodeAction) -> types.CodeAction:
    data: Any = action.data
    if await server.answer(data["uri"], partial(actions.resolve, action=action)) is None:
        action.edit = None
    return action


def serve() -> NoReturn:
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    # A request that is cancelled just after its answer is everyday, not a warning.
    logging.getLogger("pygls").setLevel(logging.ERROR)
    # Whatever a library prints must not land among the protocol's messages.
    output, sys.stdout = sys.stdout, sys.stderr
    server.start_io(sys.stdin.buffer, output.buffer)
    lifetime.leave(0 if server.is_shut_down else 1)
