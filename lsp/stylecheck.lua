-- Neovim has no filetype for these. The lowest priority leaves another plugin's choice alone,
-- such as ReasonML for .re.
local fallback = { priority = -math.huge }
vim.filetype.add({
  pattern = {
    ['.*%.asc'] = { 'asciidoc', fallback },
    ['.*%.jax'] = { 'help', fallback },
    ['.*%.mdx'] = { 'mdx', fallback },
    ['.*%.re'] = { 'review', fallback },
    ['.*%.rest'] = { 'rst', fallback },
    ['.*%.rmarkdown'] = { 'rmd', fallback },
  },
})

---@type vim.lsp.Config
return {
  cmd = { 'stylecheck', 'server' },
  filetypes = {
    'asciidoc',
    'help',
    'html',
    'markdown',
    'markdown.mdx',
    'mdx',
    'plaintex',
    'po',
    'quarto',
    'review',
    'rmd',
    'rst',
    'tex',
    'text',
    'typst',
    'xhtml',
  },
  root_markers = { { 'stylecheck.toml', 'pyproject.toml' }, '.git' },
}
