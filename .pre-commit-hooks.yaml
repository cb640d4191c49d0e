- id: stylecheck
  name: stylecheck
  description: Find mixed 敬体 and 常体 in Japanese documents.
  entry: stylecheck lint
  language: python
  files: &documents (?i)\.(md|markdown|mdown|mkd|qmd|rmd|rmarkdown|txt|text|tex|ltx|rst|rest|adoc|asciidoc|asc|re|typ|html|htm|xhtml|mdx|po|jax|ipynb)$
  # stylecheck spreads its own work over the cores, and loads its dictionary once.
  require_serial: true

- id: stylecheck-fix
  name: stylecheck --fix
  description: Apply the safe fixes for mixed 敬体 and 常体, and report what is left.
  entry: stylecheck lint --fix
  language: python
  files: *documents
  require_serial: true
