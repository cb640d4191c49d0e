/** One sitting in VS Code. The tests run in order, as each start of the editor is slow. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import * as path from "node:path";
import { after, before, test } from "node:test";
import { eventually, ROOT, Workbench, write } from "./workbench.mjs";

const MIXED = `# バックアップの設定

同期は毎時始まります。対象は変更したファイルだけです。

𠮷田さん😀のチームでは、転送に専用の回線を使う。

結果は管理画面で確認できます。
`;
const FIXED = MIXED.replace("使う", "使います");
const CONVERTED = MIXED.replace("始まります", "始まる")
  .replace("だけです", "だけである")
  .replace("できます", "できる");
const OTHER_FORMATS = ["adoc", "html", "mdx", "re", "rst", "tex", "txt", "typ"];
const PROSE = MIXED.replace(/^#.*\n\n/, "");
const NOTEBOOK = {
  nbformat: 4,
  nbformat_minor: 2,
  metadata: {},
  cells: ["同期は毎時始まります。対象は変更分だけです。", "回線を使う。"].map((text) => ({
    cell_type: "markdown",
    metadata: {},
    source: [text],
  })),
};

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
      ["文書", "stale", "menu", "save", "手順書", "locked", "two", "undo"].map((name) => [
        `${name}.md`,
        MIXED,
      ]),
    ),
    ...Object.fromEntries(OTHER_FORMATS.map((suffix) => [`a.${suffix}`, PROSE])),
    "hint.md": `${FIXED}\n検索もできるので、めっちゃ便利です。\n`,
    "note.ipynb": JSON.stringify(NOTEBOOK),
    ".venv/bin/stylecheck": wrapper("venv"),
    ".vscode/stylecheck": wrapper("setting"),
    ".vscode/settings.json": JSON.stringify({ "stylecheck.path": ".vscode/stylecheck" }),
  });
  // The first Python on PATH is new enough, but nothing can be installed with it.
  write(code.home, { "bin/python3": '#!/bin/sh\ntouch "$0.tried"\ntest "$1" = -c\n' });
  await code.start(path.join(code.home, "bin"));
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
  assert.ok(!ran("setting") && !ran("venv") && ran("bin/python3.tried"));
});

step("installs again for a new build, and when its Python has vanished", async () => {
  const environment = path.join(code.home, "data/User/globalStorage/stylecheck.stylecheck/server");
  const receipt = readdirSync(environment).find((name) => name.endsWith(".installed"));
  const has = (name) => existsSync(path.join(environment, name));
  const damages = [
    () => renameSync(path.join(environment, receipt), path.join(environment, "older.installed")),
    () => {
      rmSync(path.join(environment, "bin/python"));
      symlinkSync("gone", path.join(environment, "bin/python"));
    },
  ];
  for (const damage of damages) {
    damage();
    await code.command("stylecheck: Restart Server");
    await code.page.getByText("Installing stylecheck…").first().waitFor();
    // The emptied environment shows that pip is at work, and meanwhile nothing has failed.
    await eventually(() => assert.ok(!has("bin/stylecheck")));
    await code.statusItem.waitFor({ state: "hidden" });
    assert.ok(!has(receipt));
    await code.statusItem.filter({ hasText: "敬体 3 / 常体 1" }).waitFor({ timeout: 600_000 });
    assert.ok(has(receipt) && has("bin/python"));
  }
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
  await code.page.locator(".tab.active", { hasText: "Preview mixed-style.md" }).waitFor();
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

step("shows a hint, counts it, reaches it with F8 and marks its fix as unsafe", async () => {
  await code.openFile("hint.md");
  await code.statusItem.locator(".codicon-info").waitFor();
  await code.openFixes("info");
  await code.page.locator(".action-widget").getByText("（要確認）").first().waitFor();
  await code.press("Escape", "Escape");
});

step("leaves a read-only editor alone", async () => {
  await code.openFile("locked.md");
  await code.status("敬体 3 / 常体 1");
  await code.command("File: Set Active Editor Read-only in Session");
  await code.command("stylecheck: Apply All Safe Fixes");
  await code.page.getByText("This editor is read-only.").first().waitFor();
  await code.status("敬体 3 / 常体 1");
  await code.command("Notifications: Clear All Notifications");
});

step("converts every selection", async () => {
  await code.openFile("two.md");
  await code.status("敬体 3 / 常体 1");
  await code.press("Control+f");
  await code.page.keyboard.insertText("ます");
  await code.page.locator(".find-widget .matchesCount", { hasText: "of 2" }).waitFor();
  await code.press("Alt+Enter");
  await code.command("stylecheck: Convert to a Style…");
  await code.choose("Plain");
  await code.status("敬体 1 / 常体 3");
  await saved("two.md", MIXED.replace("始まります", "始まる").replace("できます", "できる"));
});

step("underlines a half-typed comment, with no pop-up", async () => {
  await code.press("Escape", "Escape", "Control+End");
  await code.page.keyboard.insertText("\n<!-- stylecheck-disable mixed-st -->");
  await code.page.locator(".squiggly-error").first().waitFor({ state: "attached" });
  await code.command("File: Revert File");
});

step("shows a broken configuration, opens it, and clears it once it is mended", async () => {
  const toast = code.page.locator(".notification-toast", { hasText: "unknown key" });
  write(folder, { "stylecheck.toml": 'stlye = "auto"' });
  await toast.getByRole("button", { name: "Open File" }).click();
  await code.page.locator('.tab.active[data-resource-name="stylecheck.toml"]').waitFor();
  await code.openFile("two.md");
  await code.command("stylecheck: Convert to a Style…");
  await toast.waitFor();
  write(folder, { "stylecheck.toml": "" });
  await toast.waitFor({ state: "detached" });
  await code.status("敬体 1 / 常体 3");
});

step("checks the Markdown cells of a notebook together", async () => {
  await code.command("View: Close All Editors");
  await code.openTab("note.ipynb");
  await code.command("View: Toggle Problems");
  await code.page.locator(".markers-panel").getByText("（敬体 2 文・常体 1 文）").waitFor();
  await code.command("View: Toggle Problems");
  await code.command("View: Close All Editors");
});

step("converts from the status bar's menu", async () => {
  await code.openFile("menu.md");
  await code.status("敬体 3 / 常体 1");
  await code.statusItem.click();
  await code.page.locator(".quick-input-list").getByText("Install Server").waitFor();
  await code.screenshot("menu");
  await code.choose("Convert to a Style…");
  await code.choose("Plain (である)");
  await code.status("敬体 0 / 常体 4");
  await saved("menu.md", CONVERTED);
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

step("does not let saving undo a conversion, and offers to set the style", async () => {
  write(folder, { "stylecheck.toml": 'style = "polite"' });
  await code.openFile("undo.md");
  await code.status("敬体 3 / 常体 1");
  await code.command("stylecheck: Convert to a Style…");
  await code.choose("Plain (である)");
  const offer = code.page.getByRole("button", { name: "Set the Document's Style" });
  await offer.waitFor();
  await saved("undo.md", CONVERTED);
  await offer.click();
  await code.status("Plain (である)");
  write(folder, { "stylecheck.toml": "" });
  await code.command("File: Revert File");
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
