// Reads [[format, source], …] as JSON and writes each document as HTML, or null if it is invalid.
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

// The parsers are looked for under NODE_PATH, as they are no dependency of the project.
const require = createRequire(import.meta.url);
const load = (name) => import(require.resolve(name));
const { unified } = await load("unified");
const plugins = async (...names) => Promise.all(names.map(async (name) => (await load(name)).default));
const common = await plugins("remark-parse", "remark-gfm", "remark-frontmatter", "remark-math");
const parsers = {
  markdown: unified().use(common),
  mdx: unified().use(common).use(await plugins("remark-mdx")),
};
const asciidoctor = require("@asciidoctor/core")();
asciidoctor.LoggerManager.setLogger(asciidoctor.NullLogger.create());

const TAGS = { blockquote: "blockquote", delete: "del", paragraph: "p" };

function html(node) {
  if (node.type === "html") return node.value;
  if (node.type === "text") return node.value.replaceAll("<", "&lt;");
  const inner = (node.children ?? []).map(html).join("");
  const tag = TAGS[node.type];
  return tag ? `<${tag}>${inner}</${tag}>` : inner;
}

function render([format, source]) {
  try {
    if (format === "asciidoc") return asciidoctor.convert(source, { attributes: { showtitle: true } });
    // Docusaurus takes the anchor off a heading before MDX sees it.
    return html(parsers[format].parse(source.replace(/\{#[^{}\n]*\}$/gm, "")));
  } catch {
    return null;
  }
}

process.stdout.write(JSON.stringify(JSON.parse(await text(process.stdin)).map(render)));
