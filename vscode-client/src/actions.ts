/**
 * Applies code actions. VS Code ignores the version in a code action's edit, so each is run as a
 * command that has the server confirm the edit first.
 */

import * as vscode from "vscode";
import type { CodeAction, LanguageClient } from "vscode-languageclient/node";
import { outcomeOf, REWRITE, requestActions, START } from "./requests";
import { fixesOnSave, spared } from "./saving";

export const APPLY = "stylecheck.apply";
const MOST_LINES_LISTED = 20;

export function asCommand(document: vscode.TextDocument, action: CodeAction): vscode.CodeAction {
  const { title, kind = "", isPreferred } = action;
  return {
    title,
    kind: vscode.CodeActionKind.Empty.append(kind),
    isPreferred,
    command: { title, command: APPLY, arguments: [document, document.version, action] },
  };
}

/** Asks for an action of one kind at each of the ranges, and applies them as one edit. */
export async function run(
  client: LanguageClient,
  document: vscode.TextDocument,
  ranges: readonly vscode.Range[],
  kind: string,
): Promise<boolean> {
  const version = document.version;
  const requests = ranges.map((range) => requestActions(client, document, range, kind));
  const actions = (await Promise.all(requests)).flat();
  if (actions.length > 0) {
    await apply(client, document, version, actions);
  }
  return actions.length > 0;
}

/** Applies an action from the light bulb's menu, which VS Code asks about one selection only. */
export async function applyChosen(
  client: LanguageClient,
  document: vscode.TextDocument,
  version: number,
  action: CodeAction,
): Promise<void> {
  const selections = editorOf(document)?.selections ?? [];
  if (action.kind?.startsWith(`${REWRITE}.selection.`) && selections.length > 1) {
    await run(client, document, selections, action.kind);
  } else {
    await apply(client, document, version, [action]);
  }
}

async function apply(
  client: LanguageClient,
  document: vscode.TextDocument,
  version: number,
  actions: CodeAction[],
): Promise<void> {
  const { edits, reviewLines, againstStyle } = await outcomeOf(client, actions);
  if (document.version !== version) {
    vscode.window.showWarningMessage(
      vscode.l10n.t("The document has changed, so the fix was not applied."),
    );
    return;
  }
  if (edits.length > 0 && !(await write(document, edits))) {
    vscode.window.showWarningMessage(vscode.l10n.t("This editor is read-only."));
    return;
  }
  const kind = actions[0]?.kind ?? "";
  if (againstStyle && fixesOnSave(document)) {
    offerStyle(client, document, kind.split(".").at(-1) ?? "");
  } else if (kind.startsWith(`${REWRITE}.style.`) || kind.startsWith(`${REWRITE}.document.`)) {
    spared.delete(document);
  }
  if (reviewLines.length > 0) {
    const more = reviewLines.length > MOST_LINES_LISTED ? ", …" : "";
    const list = reviewLines.slice(0, MOST_LINES_LISTED).join(", ") + more;
    vscode.window.showInformationMessage(
      vscode.l10n.t("Some sentences were close calls. Please look over line {0}.", list),
    );
  } else if (edits.length === 0) {
    vscode.window.showInformationMessage(vscode.l10n.t("This action has nothing to change here."));
  }
}

function editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  return editors.find((editor) => editor?.document === document);
}

/** An editor refuses an edit when it is read-only, and the workspace does not. */
async function write(document: vscode.TextDocument, edits: vscode.TextEdit[]): Promise<boolean> {
  const editor = editorOf(document);
  if (!editor) {
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, edits);
    return vscode.workspace.applyEdit(edit);
  }
  const version = document.version;
  await editor.edit((builder) => {
    for (const { range, newText } of edits) {
      builder.replace(range, newText);
    }
  });
  return document.version !== version;
}

async function offerStyle(
  client: LanguageClient,
  document: vscode.TextDocument,
  style: string,
): Promise<void> {
  spared.add(document);
  const choice = await vscode.window.showWarningMessage(
    vscode.l10n.t(
      "This document is held to another style, so fixing on save would undo the conversion. It is paused until you close the document or set its style.",
    ),
    vscode.l10n.t("Set the Document's Style"),
  );
  if (choice) {
    await run(client, document, [START], `${REWRITE}.style.${style}`);
  }
}
