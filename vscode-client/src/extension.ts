import * as vscode from "vscode";
import { registerCommands } from "./commands";
import { isJapanese } from "./documents";
import { Problems } from "./problems";
import { Server } from "./server";
import { StatusBar } from "./status";

let active: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("stylecheck", { log: true });
  const problems = new Problems(context);
  const server = new Server(context, log, new StatusBar(context, problems));
  active = server;

  // Someone who only opens English files gets neither a process nor an offer to install one.
  const startFor = (document: vscode.TextDocument, text?: string) => {
    if (!server.isWanted && isJapanese(document, text)) {
      server.restart();
    }
  };

  const { workspace } = vscode;
  context.subscriptions.push(
    log,
    ...registerCommands(server, problems, log),
    workspace.onDidOpenTextDocument((document) => startFor(document)),
    workspace.onDidChangeTextDocument(({ document, contentChanges }) =>
      startFor(document, contentChanges.map((change) => change.text).join("")),
    ),
    workspace.onDidGrantWorkspaceTrust(() => server.isWanted && server.restart()),
    workspace.onDidChangeConfiguration((event) => {
      if (server.isWanted && event.affectsConfiguration("stylecheck.path")) {
        server.restart();
      } else if (server.isWanted && event.affectsConfiguration("stylecheck")) {
        server.announceSettings();
      }
    }),
  );
  for (const document of workspace.textDocuments) {
    startFor(document);
  }
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}
