/** Finds the server: the setting, a workspace's .venv, PATH, then our own installation. */

import { accessSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

const WINDOWS = process.platform === "win32";

export function inEnvironment(environment: string, name: string): string {
  return WINDOWS
    ? path.join(environment, "Scripts", `${name}.exe`)
    : path.join(environment, "bin", name);
}

export function onPath(name: string): string[] {
  // A relative entry would be looked up in whatever folder we happen to run in.
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(path.isAbsolute);
  return folders.map((folder) => path.join(folder, WINDOWS ? `${name}.exe` : name));
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** An environment only borrows its Python, which an upgrade of the system may have taken away. */
export function hasPython(environment: string): boolean {
  const config = path.join(environment, "pyvenv.cfg");
  const home = existsSync(config) && readFileSync(config, "utf8").match(/^home *= *(.*)/m)?.[1];
  // On Windows the environment has a launcher of its own, which is there in any case.
  const python =
    WINDOWS && home ? path.join(home, "python.exe") : inEnvironment(environment, "python");
  return !home || isExecutable(python);
}

/** The setting. VS Code leaves out the value of an untrusted workspace. */
export function configuredPath(): string {
  return vscode.workspace.getConfiguration("stylecheck").get("path", "").trim();
}

export function findExecutable(installed: string | undefined): string | undefined {
  const folders = vscode.workspace.isTrusted ? (vscode.workspace.workspaceFolders ?? []) : [];
  const roots = folders.map((folder) => folder.uri.fsPath);
  const configured = configuredPath();
  if (configured) {
    return meaningsOf(configured, roots).find(isExecutable);
  }
  return [
    ...roots
      .map((root) => path.join(root, ".venv"))
      .filter(hasPython)
      .map((environment) => inEnvironment(environment, "stylecheck")),
    ...onPath("stylecheck"),
    ...(installed ? [installed] : []),
  ].find(isExecutable);
}

function meaningsOf(setting: string, roots: string[]): string[] {
  const file = setting.replace(/^~(?=[\\/])/, homedir).replace(/^\$\{workspaceFolder\}/, ".");
  if (path.isAbsolute(file)) {
    return [file];
  }
  return path.basename(file) === file ? onPath(file) : roots.map((root) => path.join(root, file));
}
