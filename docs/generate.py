"""Writes the pages under docs/rules/ and the configuration's JSON Schema. Run `make docs`."""

import json
from pathlib import Path

from stylecheck.engine.manual import index_page, rule_page
from stylecheck.engine.registry import all_rules
from stylecheck.workspace.config.schema import configuration_schema

DOCS = Path(__file__).parent


def generated_files() -> dict[Path, str]:
    schema = json.dumps(configuration_schema(), ensure_ascii=False, indent=2)
    return {
        DOCS / "rules" / "README.md": index_page(),
        **{DOCS / "rules" / f"{rule.name}.md": rule_page(rule) for rule in all_rules()},
        DOCS / "stylecheck.schema.json": f"{schema}\n",
    }


if __name__ == "__main__":
    for stale in DOCS.glob("rules/*.md"):
        stale.unlink()
    for path, content in generated_files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(content, "utf-8", newline="\n")
