/** The commands of the palette and of the status bar's menu, and fixing on save. */

import * as vscode from "vscode";
import type { CodeAction, LanguageClient } from "vscode-languageclient/node";
import { APPLY, apply, editsOf, FIX_ALL, requestActions } from "./actions";
import { isChecked } from "./documents";
import type { Server } from "./server";
import { styleLabels } from "./status";

const START = new vscode.Range(0, 0, 0, 0);

export function registerCommands(
  server: Server,
  log: vscode.LogOutputChannel,
): vscode.Disposable[] {
  const { registerCommand } = vscode.commands;
  const inEditor = (command: typeof fixAll) => async () => {
    const editor = vscode.window.activeTextEditor;
    if (!server.running) {
      await server.restart();
    }
    if (editor && server.running) {
      await command(server.running, editor);
    }
  };
  return [
    registerCommand("stylecheck.showMenu", showMenu),
    registerCommand("stylecheck.convert", inEditor(convert)),
    registerCommand("stylecheck.fixAll", inEditor(fixAll)),
    registerCommand("stylecheck.restart", () => server.restart()),
    registerCommand("stylecheck.showLog", () => log.show()),
    registerCommand(
      APPLY,
      (document: vscode.TextDocument, version: number, action: CodeAction) =>
        server.running && apply(server.running, document, version, action),
    ),
    vscode.workspace.onWillSaveTextDocument((event) => fixOnSave(server.running, event)),
  ];
}

async function showMenu(): Promise<void> {
  const choice = await vscode.window.showQuickPick(
    [
      { label: `$(arrow-swap) ${vscode.l10n.t("Convert to a Style…")}`, command: "convert" },
      { label: `$(wand) ${vscode.l10n.t("Apply All Safe Fixes")}`, command: "fixAll" },
      { label: `$(debug-restart) ${vscode.l10n.t("Restart Server")}`, command: "restart" },
      { label: `$(output) ${vscode.l10n.t("Show Log")}`, command: "showLog" },
    ],
    { placeHolder: "stylecheck" },
  );
  if (choice) {
    await vscode.commands.executeCommand(`stylecheck.${choice.command}`);
  }
}

async function convert(client: LanguageClient, editor: vscode.TextEditor): Promise<void> {
  const whole = editor.selection.isEmpty;
  const placeHolder = whole
    ? vscode.l10n.t("Convert the document to")
    : vscode.l10n.t("Convert the selection to");
  const styles = Object.entries(styleLabels()).map(([style, label]) => ({ style, label }));
  const choice = await vscode.window.showQuickPick(styles, { placeHolder });
  if (choice) {
    const kind = `refactor.rewrite.stylecheck.${whole ? "document" : "selection"}.${choice.style}`;
    await run(client, editor, kind, vscode.l10n.t("There is nothing to convert."));
  }
}

function fixAll(client: LanguageClient, editor: vscode.TextEditor): Promise<void> {
  return run(client, editor, FIX_ALL, vscode.l10n.t("There are no safe fixes to apply."));
}

async function run(
  client: LanguageClient,
  { document, selection }: vscode.TextEditor,
  kind: string,
  ifNone: string,
): Promise<void> {
  const version = document.version;
  const [action] = await requestActions(client, document, selection, kind);
  if (action) {
    await apply(client, document, version, action);
  } else {
    vscode.window.showInformationMessage(ifNone);
  }
}

function fixOnSave(
  client: LanguageClient | undefined,
  { document, reason, waitUntil }: vscode.TextDocumentWillSaveEvent,
): void {
  const wanted = vscode.workspace.getConfiguration("stylecheck", document).get("fixOnSave");
  // A timed save comes in the middle of a sentence.
  if (
    client &&
    wanted &&
    isChecked(document) &&
    reason !== vscode.TextDocumentSaveReason.AfterDelay
  ) {
    // VS Code drops these edits if the document changes before they arrive.
    waitUntil(
      requestActions(client, document, START, FIX_ALL).then(([all]) => editsOf(client, all)),
    );
  }
}
