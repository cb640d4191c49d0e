/** Installs the wheel that the extension carries into a Python environment of its own. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { inEnvironment, isExecutable, onPath } from "./executable";

// "py" is the launcher on Windows.
const PYTHONS = ["python3", "python3.13", "python3.12", "python3.11", "python", "py"];
const IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))";

export class Installation {
  private readonly wheel: string;
  private readonly storage: string;
  private readonly environment: string;
  /** Written last, and named for the wheel: a broken-off or older installation does not count. */
  private readonly receipt: string;

  constructor(
    context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    const dist = context.asAbsolutePath("dist");
    const wheel = readdirSync(dist).find((name) => name.endsWith(".whl")) ?? "";
    this.wheel = path.join(dist, wheel);
    this.storage = context.globalStorageUri.fsPath;
    this.environment = path.join(this.storage, "server");
    this.receipt = path.join(this.environment, `${wheel}.installed`);
  }

  get executable(): string | undefined {
    return existsSync(this.receipt) ? inEnvironment(this.environment, "stylecheck") : undefined;
  }

  /** Resolves to whether it worked. The user has been told if it did not. */
  async install(): Promise<boolean> {
    const title = vscode.l10n.t("Installing stylecheck…");
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    const cancel = new AbortController();
    const failure = await vscode.window.withProgress(options, (_, token) => {
      token.onCancellationRequested(() => cancel.abort());
      return this.build(cancel.signal);
    });
    if (failure && !cancel.signal.aborted) {
      const showLog = vscode.l10n.t("Show Log");
      vscode.window.showErrorMessage(failure, showLog).then((choice) => choice && this.log.show());
    }
    return !failure;
  }

  /** Resolves to a message if it fails. */
  private async build(signal: AbortSignal): Promise<string | undefined> {
    await mkdir(this.storage, { recursive: true });
    const python = await this.findPython(signal);
    if (!python) {
      return vscode.l10n.t("Python 3.11 or later was not found on PATH.");
    }
    const own = inEnvironment(this.environment, "python");
    const pip = ["-m", "pip", "install", "--no-input", "--disable-pip-version-check", this.wheel];
    if (
      (await this.run(python, ["-m", "venv", "--clear", this.environment], signal)) &&
      (await this.run(own, pip, signal))
    ) {
      await writeFile(this.receipt, "");
      return undefined;
    }
    await rm(this.environment, { recursive: true, force: true, maxRetries: 3 });
    return vscode.l10n.t("stylecheck could not be installed. The log says why.");
  }

  private async findPython(signal: AbortSignal): Promise<string | undefined> {
    for (const python of PYTHONS.flatMap(onPath).filter(isExecutable)) {
      if (await this.run(python, ["-c", IS_NEW_ENOUGH], signal)) {
        return python;
      }
    }
    return undefined;
  }

  private async run(python: string, args: string[], signal: AbortSignal): Promise<boolean> {
    this.log.info([python, ...args].join(" "));
    // Python imports from its working folder, which therefore must not be the workspace.
    const child = spawn(python, args, { cwd: this.storage, signal, windowsHide: true });
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => this.log.info(text.trimEnd()));
    }
    try {
      const [status] = await once(child, "close");
      return status === 0;
    } catch (error) {
      this.log.error(String(error));
      return false;
    }
  }
}
