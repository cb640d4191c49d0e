/** Which documents the server is given. */

import * as vscode from "vscode";

// VS Code calls a file plain text when it has no extension for its markup. The server then
// goes by the suffix.
const EVENTS: string[] = require("../package.json").activationEvents;

export const SELECTOR = [
  ...EVENTS.flatMap((event) =>
    ["file", "untitled"].map((scheme) => ({ scheme, language: event.replace("onLanguage:", "") })),
  ),
  { scheme: "vscode-notebook-cell", language: "markdown" },
];

export function isChecked(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0;
}

export function isJapanese(document: vscode.TextDocument, text?: string): boolean {
  return isChecked(document) && /[ぁ-ん]/.test(text ?? document.getText());
}
