/** Real VS Code: code-server on the loopback interface, driven through Chromium. */

import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const ROOT = path.resolve(import.meta.dirname, "../..");
const EDITORS = path.join(ROOT, "build/editors");
const PATIENCE_MS = 90_000;

const SETTINGS = {
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "files.autoSave": "off",
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "security.workspace.trust.startupPrompt": "never",
  "editor.fontFamily": "'Noto Sans Mono CJK JP'",
  "editor.fontSize": 16,
  "editor.minimap.enabled": false,
  "editor.unicodeHighlight.nonBasicASCII": false,
  "breadcrumbs.enabled": false,
  "workbench.editor.useModal": "off",
};

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** Retries a check that throws until it passes. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Workbench {
  home = mkdtempSync(path.join(tmpdir(), "stylecheck-"));
  password = randomUUID();

  /** With the extension installed, and no stylecheck on PATH. */
  async start(firstOnPath) {
    write(this.home, {
      "data/User/settings.json": JSON.stringify(SETTINGS),
      // Without a password, any local user would get a shell while the tests run.
      "config.yaml": `bind-addr: 127.0.0.1:0\nauth: password\npassword: ${this.password}\n`,
    });
    const bin = path.join(EDITORS, "code-server/bin");
    const folders = process.env.PATH.split(":").filter((f) => !existsSync(`${f}/stylecheck`));
    const env = {
      ...process.env,
      PATH: [firstOnPath, bin, ...folders].join(":"),
      EXTENSIONS_GALLERY: "{}",
      // Without this, VS Code would take its PATH from a login shell.
      VSCODE_CLI: "1",
    };
    const options = [
      ...["--config", "config.yaml", "--user-data-dir", "data", "--extensions-dir", "extensions"],
      ...["--disable-telemetry", "--disable-update-check", "--disable-proxy"],
    ];
    const vsix = path.join(ROOT, "build/stylecheck.vsix");
    execFileSync("code-server", [...options, "--install-extension", vsix], { env, cwd: this.home });
    this.server = spawn("code-server", options, { env, cwd: this.home, detached: true });
    let output = "";
    this.server.stdout.on("data", (text) => {
      output += text;
    });
    this.server.stderr.resume();
    this.url = await eventually(() => output.match(/listening on (http:\S+)/)[1]);

    this.browser = await chromium.launch({
      executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
      args: ["--disable-gpu", "--disable-quic"],
    });
    this.context = await this.browser.newContext({ viewport: { width: 980, height: 520 } });
    this.context.setDefaultTimeout(PATIENCE_MS);
    await this.context.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    await this.context.request.post(`${this.url}login`, { form: { password: this.password } });
    this.page = await this.context.newPage();
  }

  async stop() {
    await this.browser?.close();
    if (this.server?.exitCode === null) {
      // The whole group: the extension host would wait hours for the page to come back.
      process.kill(-this.server.pid, "SIGKILL");
      await once(this.server, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async openFolder(folder) {
    await this.page.goto(`${this.url}?folder=${encodeURIComponent(folder)}`);
    await this.page.getByRole("treeitem").first().waitFor();
  }

  /** By its name, since the explorer draws only the files that fit on the screen. */
  async openTab(name) {
    await this.pick(name, name);
    await this.page.locator(`.tab.active[data-resource-name="${name}"]`).waitFor();
  }

  async openFile(name) {
    await this.openTab(name);
    await this.page.locator(".editor-instance .view-lines").first().click();
    await this.press("Control+Home");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async choose(label, options) {
    await this.page
      .locator(".quick-input-list")
      .getByText(label, { exact: true })
      .first()
      .click(options);
  }

  async command(title) {
    await this.pick(`>${title}`, title);
  }

  /** The palette closes when an editor that is still opening takes the focus. */
  async pick(query, label) {
    await eventually(async () => {
      await this.press("F1");
      await this.page.locator(".quick-input-box input").fill(query, { timeout: 5000 });
      await this.choose(label, { timeout: 10_000 });
    });
  }

  get statusItem() {
    return this.page.locator('[id="stylecheck.stylecheck.status"]');
  }

  async status(text) {
    await this.statusItem.filter({ hasText: text }).waitFor();
  }

  /** Goes to the next squiggle and opens its fixes. */
  async openFixes(severity = "warning") {
    await this.page.locator(`.squiggly-${severity}`).first().waitFor({ state: "attached" });
    await this.press("F8");
    await this.page.locator(".marker-widget").waitFor();
    await this.openActions();
  }

  /** VS Code drops the request if its own, for the light bulb, comes in just then. */
  async openActions() {
    await eventually(async () => {
      await this.press("Control+.");
      await this.page.locator(".action-widget .monaco-list-row.focused").waitFor({ timeout: 5000 });
    });
  }

  async screenshot(name) {
    await this.page.screenshot({ path: path.join(EDITORS, "screenshots", `${name}.png`) });
  }
}
