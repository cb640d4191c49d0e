/** Installs the wheel that the extension carries into a Python environment of its own. */

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { hasPython, inEnvironment, isExecutable, onPath } from "./executable";

// "py" is the launcher on Windows.
const PYTHONS = ["python3", "python3.14", "python3.13", "python3.12", "python3.11", "python", "py"];
// A Python for which a dependency has no wheel fails at once, and the next one is tried. The
// dictionary has no wheel for any Python, but it is only data.
const PIP_OPTIONS = [
  "--no-input",
  "--disable-pip-version-check",
  "--only-binary=:all:",
  "--no-binary=unidic-lite",
];
const IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))";

export class Installation {
  private readonly wheel: string;
  private readonly storage: string;
  private readonly environment: string;
  /** It is written last and named for the wheel's content, so no other installation counts. */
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
    const digest = createHash("sha256").update(readFileSync(this.wheel)).digest("hex");
    this.receipt = path.join(this.environment, `${digest}.installed`);
  }

  get executable(): string | undefined {
    const works = existsSync(this.receipt) && hasPython(this.environment);
    return works ? inEnvironment(this.environment, "stylecheck") : undefined;
  }

  /** Whether an installation was once finished, but is of another build or has lost its Python. */
  get isStale(): boolean {
    const names = existsSync(this.environment) ? readdirSync(this.environment) : [];
    return !this.executable && names.some((name) => name.endsWith(".installed"));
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
    const own = inEnvironment(this.environment, "python");
    let failure = vscode.l10n.t("Python 3.11 or later was not found on PATH.");
    for (const python of distinctPythons()) {
      if (signal.aborted || !(await this.run(python, ["-c", IS_NEW_ENOUGH], signal))) {
        continue;
      }
      if (
        (await this.run(python, ["-m", "venv", "--clear", this.environment], signal)) &&
        (await this.run(own, ["-m", "pip", "install", ...PIP_OPTIONS, this.wheel], signal))
      ) {
        await writeFile(this.receipt, "");
        return undefined;
      }
      await rm(this.environment, { recursive: true, force: true, maxRetries: 3 });
      failure = vscode.l10n.t("stylecheck could not be installed. The log says why.");
    }
    return failure;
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

/** The Pythons on PATH, each once, though it has several names. */
function distinctPythons(): string[] {
  const found = PYTHONS.flatMap(onPath).filter(isExecutable);
  return [...new Map(found.map((python) => [realpathSync(python), python])).values()];
}
