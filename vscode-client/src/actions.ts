/**
 * Asks for code actions and applies them. VS Code ignores the version in a code action's edit,
 * so each is run as a command that has the server confirm the edit first.
 */

import * as vscode from "vscode";
import {
  type CodeAction,
  CodeActionRequest,
  CodeActionResolveRequest,
  type LanguageClient,
  type TextDocumentEdit,
  type TextEdit,
} from "vscode-languageclient/node";

export const APPLY = "stylecheck.apply";
export const FIX_ALL = "source.fixAll.stylecheck";
const MOST_LINES_LISTED = 20;

export async function requestActions(
  client: LanguageClient,
  document: vscode.TextDocument,
  range: vscode.Range,
  only: string | undefined,
  triggerKind = vscode.CodeActionTriggerKind.Invoke,
  token?: vscode.CancellationToken,
): Promise<CodeAction[]> {
  const converter = client.code2ProtocolConverter;
  const params = {
    textDocument: converter.asTextDocumentIdentifier(document),
    range: converter.asRange(range),
    context: { diagnostics: [], only: only ? [only] : undefined, triggerKind },
  };
  return (await client.sendRequest(CodeActionRequest.type, params, token)) as CodeAction[];
}

export function asCommand(document: vscode.TextDocument, action: CodeAction): vscode.CodeAction {
  const { title, kind = "", isPreferred } = action;
  return {
    title,
    kind: vscode.CodeActionKind.Empty.append(kind),
    isPreferred,
    command: { title, command: APPLY, arguments: [document, document.version, action] },
  };
}

export function editsOf(client: LanguageClient, action: CodeAction | undefined): vscode.TextEdit[] {
  const change = action?.edit?.documentChanges?.[0] as TextDocumentEdit | undefined;
  const edits = (change?.edits ?? []) as TextEdit[];
  return edits.map((edit) => client.protocol2CodeConverter.asTextEdit(edit));
}

export async function apply(
  client: LanguageClient,
  document: vscode.TextDocument,
  version: number,
  action: CodeAction,
): Promise<void> {
  const resolved = await client.sendRequest(CodeActionResolveRequest.type, action);
  const edits = editsOf(client, resolved);
  if (document.version !== version) {
    vscode.window.showWarningMessage(
      vscode.l10n.t("The document has changed, so the fix was not applied."),
    );
    return;
  }
  if (edits.length > 0) {
    const edit = new vscode.WorkspaceEdit();
    edit.set(document.uri, edits);
    await vscode.workspace.applyEdit(edit);
  }
  const lines: number[] = resolved.data.reviewLines ?? [];
  if (lines.length > 0) {
    const more = lines.length > MOST_LINES_LISTED ? ", …" : "";
    const list = lines.slice(0, MOST_LINES_LISTED).join(", ") + more;
    vscode.window.showInformationMessage(
      vscode.l10n.t("Some sentences were close calls. Please look over line {0}.", list),
    );
  } else if (edits.length === 0) {
    vscode.window.showInformationMessage(vscode.l10n.t("This action has nothing to change here."));
  }
}
