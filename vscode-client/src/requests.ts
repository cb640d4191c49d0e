/** Asks the server for code actions, and for the edits that they come to. */

import * as vscode from "vscode";
import {
  type CodeAction,
  CodeActionRequest,
  CodeActionResolveRequest,
  type LanguageClient,
  type TextDocumentEdit,
  type TextEdit,
} from "vscode-languageclient/node";

export const FIX_ALL = "source.fixAll.stylecheck";
export const REWRITE = "refactor.rewrite.stylecheck";
export const START = new vscode.Range(0, 0, 0, 0);

export interface Outcome {
  edits: vscode.TextEdit[];
  /** The lines of the close calls, counted from 1. */
  reviewLines: number[];
  /** Whether the document is held to another style, so that fixing would undo the edits. */
  againstStyle: boolean;
}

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

/** What some actions do together. The server confirms each against the text as it is now. */
export async function outcomeOf(client: LanguageClient, actions: CodeAction[]): Promise<Outcome> {
  const resolved = await Promise.all(
    actions.map((action) => client.sendRequest(CodeActionResolveRequest.type, action)),
  );
  const edits = resolved.flatMap(
    ({ edit }) => ((edit?.documentChanges?.[0] as TextDocumentEdit)?.edits ?? []) as TextEdit[],
  );
  // Two selections in one sentence both convert it.
  const distinct = new Map(edits.map((edit) => [JSON.stringify(edit), edit]));
  const lines = new Set<number>(resolved.flatMap(({ data }) => data.reviewLines ?? []));
  return {
    edits: [...distinct.values()].map((edit) => client.protocol2CodeConverter.asTextEdit(edit)),
    reviewLines: [...lines].sort((a, b) => a - b),
    againstStyle: resolved.some(({ data }) => data.againstStyle),
  };
}
