"""Word's .docx: a zip archive of XML parts, as ECMA-376 describes it."""
