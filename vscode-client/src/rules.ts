/** Makes a finding's link open its rule's page rendered, and not as Markdown source. */

import * as vscode from "vscode";

export const SHOW_RULE = "stylecheck.showRule";

export function withRenderedLinks(diagnostics: vscode.Diagnostic[]): vscode.Diagnostic[] {
  for (const { code } of diagnostics) {
    if (typeof code === "object") {
      const query = JSON.stringify([encodeURIComponent(code.target.toString())]);
      code.target = vscode.Uri.from({ scheme: "command", path: SHOW_RULE, query });
    }
  }
  return diagnostics;
}

export function showRule(page: string): Thenable<unknown> {
  const uri = vscode.Uri.parse(decodeURIComponent(page));
  return vscode.commands.executeCommand("markdown.showPreview", uri);
}
