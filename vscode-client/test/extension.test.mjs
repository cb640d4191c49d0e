/** One sitting in VS Code. The tests run in order, as each start of the editor is slow. */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import * as path from "node:path";
import { after, before, test } from "node:test";
import { eventually, ROOT, Workbench, write } from "./workbench.mjs";

const MIXED = `# バックアップの設定

同期は毎時始まります。対象は変更したファイルだけです。

𠮷田さん😀のチームでは、転送に専用の回線を使う。

結果は管理画面で確認できます。
`;
const FIXED = MIXED.replace("使う", "使います");
const OTHER_FORMATS = ["adoc", "html", "mdx", "re", "rst", "tex", "txt", "typ"];
const PROSE = MIXED.replace(/^#.*\n\n/, "");

const code = new Workbench();
const folder = path.join(code.home, "manual");
const ran = (name) => existsSync(path.join(code.home, name));
const wrapper = (name) =>
  `#!/bin/sh\ntouch "${code.home}/${name}"\nexec "${ROOT}/.venv/bin/stylecheck" "$@"\n`;

async function saved(name, expected) {
  await code.press("Control+s");
  await eventually(() => assert.equal(readFileSync(path.join(folder, name), "utf8"), expected));
}

let broken = false;
function step(name, body) {
  test(name, async (context) => {
    if (broken) return context.skip("an earlier step failed");
    try {
      await body();
      assert.equal(await code.page.locator(".notification-toast .codicon-error").count(), 0);
    } catch (error) {
      broken = true;
      await code.screenshot("failure");
      throw error;
    }
  });
}

before(async () => {
  write(folder, {
    ...Object.fromEntries(
      ["文書", "stale", "menu", "save", "手順書"].map((name) => [`${name}.md`, MIXED]),
    ),
    ...Object.fromEntries(OTHER_FORMATS.map((suffix) => [`a.${suffix}`, PROSE])),
    ".venv/bin/stylecheck": wrapper("venv"),
    ".vscode/stylecheck": wrapper("setting"),
    ".vscode/settings.json": JSON.stringify({ "stylecheck.path": ".vscode/stylecheck" }),
  });
  await code.start();
  await code.openFolder(folder);
});
after(() => code.stop());

step("in an untrusted workspace, passes over its executables and installs its own", async () => {
  await code.openFile("文書.md");
  const install = code.page.getByRole("button", { name: "Install", exact: true });
  await install.waitFor();
  await code.screenshot("install");
  await install.click();
  await code.statusItem.filter({ hasText: "敬体 3 / 常体 1" }).waitFor({ timeout: 600_000 });
  assert.ok(!ran("setting") && !ran("venv"));
});

step("shows a finding, explains it and fixes it after 𠮷 and an emoji", async () => {
  await code.openFile("文書.md");
  await code.openFixes();
  assert.match(await code.page.locator(".marker-widget").innerText(), /「使います」に直せます/);
  await code.press("Escape", "Escape");
  await code.press("Control+k", "Control+i");
  await code.page.locator(".monaco-hover").getByText("常体の文です").waitFor();
  await code.screenshot("hover");
  await code.page.locator(".monaco-hover").getByText("mixed-style").click();
  await code.page.locator('.tab.active[data-resource-name="mixed-style.md"]').waitFor();
  await code.openFile("文書.md");
  await code.openFixes();
  await code.press("Enter");
  await code.status("敬体 4 / 常体 0");
  await saved("文書.md", FIXED);
});

step("does not apply a fix to a text that changed while the menu was open", async () => {
  await code.openFile("stale.md");
  await code.openFixes();
  write(folder, { "stale.md": `前置きです。\n\n${MIXED}` });
  await code.status("敬体 4 / 常体 1");
  await code.press("Enter");
  await code.page.getByText("the fix was not applied").first().waitFor();
  await saved("stale.md", `前置きです。\n\n${MIXED}`);
  await code.command("Notifications: Clear All Notifications");
});

step("fixes every format", async () => {
  for (const suffix of OTHER_FORMATS) {
    await code.openFile(`a.${suffix}`);
    await code.status("敬体 3 / 常体 1");
    await code.statusItem.click();
    await code.choose("Apply All Safe Fixes");
    await code.status("敬体 4 / 常体 0");
    await saved(`a.${suffix}`, PROSE.replace("使う", "使います"));
  }
});

step("converts from the status bar's menu", async () => {
  await code.openFile("menu.md");
  await code.status("敬体 3 / 常体 1");
  await code.statusItem.click();
  await code.page.locator(".quick-input-list").getByText("Show Log").waitFor();
  await code.screenshot("menu");
  await code.choose("Convert to a Style…");
  await code.choose("Plain (である)");
  await code.status("敬体 0 / 常体 4");
  const plain = MIXED.replace("始まります", "始まる").replace("だけです", "だけである");
  await saved("menu.md", plain.replace("できます", "できる"));
});

step("once the workspace is trusted, uses its setting, and without that its .venv", async () => {
  await code.command("Workspaces: Manage Workspace Trust");
  await code.page
    .locator(".workspace-trust-editor .monaco-button", { hasText: "Trust" })
    .first()
    .click();
  await eventually(() => assert.ok(ran("setting")));
  assert.ok(!ran("venv"));
  await code.command("View: Close All Editors");
  write(folder, { ".vscode/settings.json": JSON.stringify({ "stylecheck.fixOnSave": true }) });
  await eventually(() => assert.ok(ran("venv")));
});

step(
  "follows stylecheck.toml with the settings on top, and fixes on save in both ways",
  async () => {
    await code.openFile("save.md");
    await code.status("敬体 3 / 常体 1");
    await saved("save.md", FIXED);
    await code.command("View: Close All Editors");
    await code.openFile("手順書.md");
    await code.status("Polite");
    write(folder, { "stylecheck.toml": 'style = "dearu"' });
    await code.status("Plain (である)");
    const settings = {
      "stylecheck.style": "auto",
      "editor.codeActionsOnSave": { "source.fixAll.stylecheck": "explicit" },
    };
    write(folder, { ".vscode/settings.json": JSON.stringify(settings) });
    await code.status("Polite");
    await code.command("View: Toggle Primary Side Bar Visibility");
    await code.command("View: Toggle Problems");
    await code.page.locator(".markers-panel").getByText("「使います」に直せます").click();
    await code.command("View: Focus Active Editor Group");
    await code.press("ArrowLeft", "Control+.");
    await code.page.locator(".action-widget .monaco-list-row.focused").waitFor();
    await code.screenshot("quick-fix");
    await code.press("Escape");
    await saved("手順書.md", FIXED);
  },
);

step("checks a buffer that was never saved, also after a restart", async () => {
  await code.command("File: New Untitled Text File");
  await code.page.locator(".tab.active", { hasText: "Untitled-1" }).waitFor();
  await code.page.keyboard.insertText("同期します。転送します。回線を使う。");
  await code.status("敬体 2 / 常体 1");
  await code.command("stylecheck: Restart Server");
  await code.page.keyboard.insertText("確認します。");
  await code.status("敬体 3 / 常体 1");
  await code.command("stylecheck: Show Log");
  await code.page
    .getByText(/Using.*\.venv/)
    .first()
    .waitFor();
});
