/** Shows why documents cannot be checked, for as long as that lasts. */

import * as vscode from "vscode";
import type { Status } from "./status";

/** A notification would turn [a](command:b), quoted from a workspace's file, into a live link. */
export function inert(text: string): string {
  return text.replaceAll("](", "] (");
}

export class Problems {
  private readonly diagnostics = vscode.languages.createDiagnosticCollection("stylecheck-problems");
  private current: Status[] = [];
  /** The problem whose notification is on the screen. */
  private shown: string | undefined;

  constructor(context: vscode.ExtensionContext) {
    context.subscriptions.push(this.diagnostics);
  }

  follow(statuses: Iterable<Status>): void {
    const known = new Set(this.current.map(({ problem }) => problem));
    this.current = [...statuses].filter(({ problem }) => problem);
    this.diagnostics.clear();
    for (const status of this.current) {
      if (status.problem && status.problemUri) {
        const diagnostic = new vscode.Diagnostic(new vscode.Range(0, 0, 0, 0), status.problem);
        diagnostic.source = "stylecheck";
        this.diagnostics.set(vscode.Uri.parse(status.problemUri), [diagnostic]);
        if (!known.has(status.problem)) {
          this.announce(status);
        }
      }
    }
    // An extension cannot close one notification, but it can put the toasts away.
    if (this.shown && !this.current.some(({ problem }) => problem === this.shown)) {
      this.shown = undefined;
      vscode.commands.executeCommand("notifications.hideToasts");
    }
  }

  /** Shows the document's problem again, and says whether it has one. */
  explain(document: vscode.TextDocument): boolean {
    const status = this.current.find(({ uri }) => uri === document.uri.toString());
    if (status) {
      this.announce(status);
    }
    return status !== undefined;
  }

  private async announce({ problem = "", problemUri }: Status): Promise<void> {
    const buttons = problemUri ? [vscode.l10n.t("Open File")] : [];
    this.shown = problem;
    const choice = await vscode.window.showErrorMessage(
      inert(`stylecheck: ${problem}`),
      ...buttons,
    );
    if (choice && problemUri) {
      this.shown = undefined;
      await vscode.window.showTextDocument(vscode.Uri.parse(problemUri));
    }
  }
}
