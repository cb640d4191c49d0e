"""The style guides that a configuration can start from. Each rule names the ones that select it."""

from stylecheck.engine.registry import all_rules
from stylecheck.text.errors import unknown_name
from stylecheck.workspace.tables import Table

PRESETS: dict[str, Table] = {
    # This is textlint's ja-technical-writing, without the rules that its users switch off.
    "technical": {},
    "academic": {"style": "dearu", "scopes": {"list": "body", "footnote": "body"}},
    # JTF日本語標準スタイルガイド 1.1.1 to 1.1.4 let a table take either style.
    "jtf": {"scopes": {"heading": "plain", "list": "body-or-plain", "table": "auto"}},
    # 公用文作成の考え方 (Ⅲ-1) lets the lists of a polite notice be plain.
    "official": {"style": "dearu", "scopes": {"list": "body-or-plain", "footnote": "body"}},
}


def preset_options(name: str) -> Table:
    if name not in PRESETS:
        raise unknown_name("preset", name, PRESETS)
    rules = [rule.name for rule in all_rules() if name in rule.presets]
    return {**PRESETS[name], "extend-select": rules}
