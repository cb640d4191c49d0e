/** The status bar item: the active document's style and counts. */

import * as vscode from "vscode";
import { isJapanese } from "./documents";
import type { Problems } from "./problems";

export type Style = "polite" | "plain" | "dearu" | "da";

/** With neither a style nor a problem, the document is not checked. */
export interface Status {
  uri: string;
  problem?: string;
  /** The file in which the problem lies, if that is not the document. */
  problemUri?: string;
  style?: Style;
  polite: number;
  plain: number;
  warnings: number;
  hints: number;
}

export function styleLabels(): Record<Style, string> {
  return {
    polite: vscode.l10n.t("Polite"),
    plain: vscode.l10n.t("Plain"),
    dearu: vscode.l10n.t("Plain (である)"),
    da: vscode.l10n.t("Plain (だ)"),
  };
}

export class StatusBar {
  private readonly item = vscode.window.createStatusBarItem(
    "status",
    vscode.StatusBarAlignment.Right,
    101,
  );
  private readonly statuses = new Map<string, Status>();
  private stopped = false;

  constructor(
    context: vscode.ExtensionContext,
    private readonly problems: Problems,
  ) {
    this.item.name = "stylecheck";
    this.item.command = "stylecheck.showMenu";
    context.subscriptions.push(
      this.item,
      vscode.window.onDidChangeActiveTextEditor(() => this.render()),
      vscode.workspace.onDidCloseTextDocument((document) => {
        this.statuses.delete(document.uri.toString());
        this.render();
      }),
    );
  }

  update(status: Status): void {
    this.statuses.set(status.uri, status);
    this.render();
  }

  reset(stopped: boolean): void {
    this.stopped = stopped;
    this.statuses.clear();
    this.render();
  }

  private render(): void {
    this.problems.follow(this.statuses.values());
    const document = vscode.window.activeTextEditor?.document;
    const status = document && this.statuses.get(document.uri.toString());
    const problem = this.stopped ? vscode.l10n.t("The server is not running.") : status?.problem;
    if (problem && document && isJapanese(document)) {
      this.show("$(error) stylecheck", problem);
    } else if (status?.style && status.polite + status.plain + status.warnings + status.hints > 0) {
      const { style, polite, plain, warnings, hints } = status;
      const found = [warnings && `$(warning) ${warnings}`, hints && `$(info) ${hints}`];
      const counts = vscode.l10n.t(
        "{0} · 敬体 {1} / 常体 {2}",
        styleLabels()[style],
        polite,
        plain,
      );
      this.show(
        `${counts} ${found.filter(Boolean).join(" ") || "$(check)"}`,
        vscode.l10n.t(
          "stylecheck: {0} polite and {1} plain sentences in the body. Warnings: {2}. Hints: {3}",
          polite,
          plain,
          warnings,
          hints,
        ),
      );
    } else {
      this.item.hide();
    }
  }

  private show(text: string, tooltip: string): void {
    this.item.text = text;
    this.item.tooltip = tooltip;
    this.item.show();
  }
}
