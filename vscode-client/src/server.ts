/** Starts, restarts and stops the language server. */

import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  type Middleware,
  State,
} from "vscode-languageclient/node";
import { asCommand } from "./actions";
import { SELECTOR } from "./documents";
import { configuredPath, findExecutable } from "./executable";
import { Installation } from "./installation";
import { inert } from "./problems";
import { FIX_ALL, requestActions } from "./requests";
import { withRenderedLinks } from "./rules";
import { spared } from "./saving";
import type { Status, StatusBar } from "./status";

export class Server {
  private client: LanguageClient | undefined;
  /** Starts, stops and installations take turns. Undefined until the first start. */
  private queue: Promise<void> | undefined;
  private readonly installation: Installation;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
    private readonly statusBar: StatusBar,
  ) {
    this.installation = new Installation(context, log);
  }

  get isWanted(): boolean {
    return this.queue !== undefined;
  }

  get running(): LanguageClient | undefined {
    return this.client?.isRunning() ? this.client : undefined;
  }

  restart(): Promise<void> {
    return this.inTurn(async () => {
      await this.stop();
      await this.start();
    });
  }

  /** Installs the extension's own copy afresh. It is stopped first, as Windows locks its files. */
  install(): Promise<void> {
    return this.inTurn(async () => {
      await this.stop();
      await this.installation.install();
      await this.start();
    });
  }

  /** In turn, as a notification to a server that is just stopping would raise an error. */
  announceSettings(): Promise<void> {
    return this.inTurn(async () =>
      this.running?.sendNotification(DidChangeConfigurationNotification.type, { settings: null }),
    );
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    this.statusBar.reset(false);
    await client?.dispose().catch((error) => this.log.warn(String(error)));
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    this.queue = Promise.resolve(this.queue)
      .then(step)
      .catch((error) => this.log.error(String(error)));
    return this.queue;
  }

  private async start(): Promise<void> {
    let command = findExecutable(this.installation.executable);
    // Whoever agreed to an installation wants it to follow the extension and to outlive its Python.
    if (!command && !configuredPath() && this.installation.isStale) {
      await this.installation.install();
      command = this.installation.executable;
    }
    this.statusBar.reset(!command);
    if (!command) {
      this.explainAbsence();
      return;
    }
    this.log.info(`Using ${command}`);
    const client: LanguageClient = new LanguageClient(
      "stylecheck",
      { command, args: ["server"], options: { cwd: this.context.extensionPath } },
      {
        documentSelector: SELECTOR,
        outputChannel: this.log,
        middleware: middleware(() => client),
      },
    );
    client.registerFeature({
      fillClientCapabilities: (capabilities) => {
        capabilities.experimental = { stylecheckStatus: true };
      },
      initialize: () => {},
      getState: () => ({ kind: "static" }),
      clear: () => {},
    });
    client.onNotification("stylecheck/status", (status: Status) => this.statusBar.update(status));
    client.onDidChangeState(({ newState }) => {
      // A client that was stopped on purpose has not failed, and an installation may follow it.
      if (client === this.client && newState !== State.Running) {
        this.statusBar.reset(newState !== State.Starting);
      }
    });
    this.client = client;
    await client.start();
  }

  private async explainAbsence(): Promise<void> {
    const install = vscode.l10n.t("Install");
    const settings = vscode.l10n.t("Open Settings");
    const configured = inert(configuredPath());
    const choice = configured
      ? await vscode.window.showErrorMessage(
          vscode.l10n.t(
            "stylecheck.path is set to {0}, which is not an executable file.",
            configured,
          ),
          settings,
        )
      : await vscode.window.showWarningMessage(
          vscode.l10n.t(
            "The stylecheck server was not found. Install it for this extension? It needs Python 3.11 or later and about 500 MB.",
          ),
          install,
          settings,
        );
    if (choice === settings) {
      await vscode.commands.executeCommand("workbench.action.openSettings", "stylecheck.path");
    } else if (choice === install) {
      await this.inTurn(async () => {
        // Another window may have installed it while the question was open.
        const executable = findExecutable(this.installation.executable);
        if (executable || (await this.installation.install())) {
          await this.stop();
          await this.start();
        }
      });
    }
  }
}

function middleware(client: () => LanguageClient): Middleware {
  return {
    async provideCodeActions(document, range, { only, triggerKind }, token) {
      const version = document.version;
      const actions = await requestActions(
        client(),
        document,
        range,
        only?.value,
        triggerKind,
        token,
      );
      // VS Code asks for "fix all" by itself only when it saves.
      const isSpared =
        spared.has(document) && triggerKind === vscode.CodeActionTriggerKind.Automatic;
      const wanted = actions.filter(({ kind }) => !(isSpared && kind === FIX_ALL));
      return document.version === version ? wanted.map((each) => asCommand(document, each)) : [];
    },
    handleDiagnostics: (uri, diagnostics, next) => next(uri, withRenderedLinks(diagnostics)),
    async provideDiagnostics(document, previous, token, next) {
      const report = await next(document, previous, token);
      if (report && "items" in report) {
        withRenderedLinks(report.items);
      }
      return report;
    },
    // The action's command resolves it, at the moment when it is applied.
    resolveCodeAction: (action) => action,
    // An explanation wherever the pointer comes to rest would get in a writer's way.
    provideHover(document, position, token, next) {
      const where = vscode.workspace.getConfiguration("stylecheck", document).get("hover");
      const overFinding = vscode.languages
        .getDiagnostics(document.uri)
        .some(({ source, range }) => source === "stylecheck" && range.contains(position));
      const wanted = where === "sentences" || (where === "findings" && overFinding);
      return wanted ? next(document, position, token) : undefined;
    },
  };
}
