/** The commands of the palette and of the status bar's menu. */

import * as vscode from "vscode";
import type { CodeAction, LanguageClient } from "vscode-languageclient/node";
import { APPLY, applyChosen, run } from "./actions";
import type { Problems } from "./problems";
import { FIX_ALL, REWRITE, START } from "./requests";
import { SHOW_RULE, showRule } from "./rules";
import { fixOnSave } from "./saving";
import type { Server } from "./server";
import { styleLabels } from "./status";

export function registerCommands(
  server: Server,
  problems: Problems,
  log: vscode.LogOutputChannel,
): vscode.Disposable[] {
  const { registerCommand } = vscode.commands;
  const inEditor = (command: typeof fixAll) => async () => {
    const editor = vscode.window.activeTextEditor;
    if (!server.running) {
      await server.restart();
    }
    if (editor && server.running && !problems.explain(editor.document)) {
      await command(server.running, editor);
    }
  };
  return [
    registerCommand("stylecheck.showMenu", showMenu),
    registerCommand("stylecheck.convert", inEditor(convert)),
    registerCommand("stylecheck.fixAll", inEditor(fixAll)),
    registerCommand("stylecheck.restart", () => server.restart()),
    registerCommand("stylecheck.install", () => server.install()),
    registerCommand(SHOW_RULE, showRule),
    registerCommand("stylecheck.showLog", () => log.show()),
    registerCommand(
      APPLY,
      (document: vscode.TextDocument, version: number, action: CodeAction) =>
        server.running && applyChosen(server.running, document, version, action),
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
      { label: `$(cloud-download) ${vscode.l10n.t("Install Server")}`, command: "install" },
      { label: `$(output) ${vscode.l10n.t("Show Log")}`, command: "showLog" },
    ],
    { placeHolder: "stylecheck" },
  );
  if (choice) {
    await vscode.commands.executeCommand(`stylecheck.${choice.command}`);
  }
}

async function convert(client: LanguageClient, editor: vscode.TextEditor): Promise<void> {
  const selections = editor.selections.filter((selection) => !selection.isEmpty);
  const whole = selections.length === 0;
  const placeHolder = whole
    ? vscode.l10n.t("Convert the document to")
    : vscode.l10n.t("Convert the selection to");
  const styles = Object.entries(styleLabels()).map(([style, label]) => ({ style, label }));
  const choice = await vscode.window.showQuickPick(styles, { placeHolder });
  const kind = `${REWRITE}.${whole ? "document" : "selection"}.${choice?.style}`;
  if (choice && !(await run(client, editor.document, whole ? [START] : selections, kind))) {
    vscode.window.showInformationMessage(vscode.l10n.t("There is nothing to convert."));
  }
}

async function fixAll(client: LanguageClient, editor: vscode.TextEditor): Promise<void> {
  if (!(await run(client, editor.document, [START], FIX_ALL))) {
    vscode.window.showInformationMessage(vscode.l10n.t("There are no safe fixes to apply."));
  }
}
