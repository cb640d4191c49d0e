/** Fixing on save, which must not undo a conversion that the writer has just made. */

import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { isChecked } from "./documents";
import { FIX_ALL, outcomeOf, requestActions, START } from "./requests";

/** These documents were converted against their style, and are saved as they are. */
export const spared = new WeakSet<vscode.TextDocument>();

export function fixesOnSave(document: vscode.TextDocument): boolean {
  const actions = vscode.workspace.getConfiguration("editor", document).get("codeActionsOnSave");
  const kinds = Array.isArray(actions)
    ? actions
    : Object.entries(actions ?? {}).flatMap(([kind, when]) =>
        when && when !== "never" ? kind : [],
      );
  return hasOwnSetting(document) || kinds.some((kind) => `${FIX_ALL}.`.startsWith(`${kind}.`));
}

function hasOwnSetting(document: vscode.TextDocument): boolean {
  return vscode.workspace.getConfiguration("stylecheck", document).get("fixOnSave", false);
}

export function fixOnSave(
  client: LanguageClient | undefined,
  { document, reason, waitUntil }: vscode.TextDocumentWillSaveEvent,
): void {
  const wanted = isChecked(document) && hasOwnSetting(document) && !spared.has(document);
  // A timed save comes in the middle of a sentence.
  if (client && wanted && reason !== vscode.TextDocumentSaveReason.AfterDelay) {
    // VS Code drops these edits if the document changes before they arrive.
    waitUntil(
      requestActions(client, document, START, FIX_ALL).then(
        async (actions) => (await outcomeOf(client, actions)).edits,
      ),
    );
  }
}
