"""The manual's pages on the rules, written from the rules themselves."""

import json
from inspect import cleandoc
from typing import Any

import msgspec

from stylecheck.engine.registry import GROUP_OF, GROUPS, all_rules
from stylecheck.formats.blocks import Scope
from stylecheck.rules.rule import OWN_PROSE, AnyRule, Options


def default_of(rule: AnyRule) -> str:
    """Say whether a rule runs when nobody has selected it, and with which severity."""
    return f"{rule.by_default} {rule.default_note}".strip() if rule.by_default else "off"


def index_page() -> str:
    lines = ["# The rules", "", "[Rules](../rules.md) says how to choose them and switch them off."]
    for group in GROUPS:
        rows = [
            f"| [`{rule.name}`]({rule.name}.md) | {default_of(rule)} | {rule.summary} |"
            for rule in all_rules()
            if GROUP_OF[rule.name] == group
        ]
        if rows:
            lines += ["", f"## {group}", "", "| Rule | Default | Reports |", "| --- | --- | --- |"]
            lines += rows
    return "\n".join(lines) + "\n"


def rule_page(rule: AnyRule) -> str:
    facts = {
        "Group": f"`{GROUP_OF[rule.name]}`",
        "Default": default_of(rule),
        "When selected": rule.when_selected,
        "Presets": ", ".join(f"`{name}`" for name in rule.presets),
        "Reads": _scopes_of(rule),
        "In textlint": ", ".join(f"`{name}`" for name in rule.textlint),
    }
    given = f"[rules.{rule.name}]\n{rule.example_options.strip()}"
    parts = [
        f"# {rule.name}",
        f"{rule.summary} {rule.reason}",
        "\n".join(f"- **{name}:** {value}" for name, value in facts.items() if value),
        f"With these options:\n\n```toml\n{given}\n```" if rule.example_options else "",
        f"Reported:\n\n```text\n{rule.wrong.rstrip()}\n```",
        f"Corrected:\n\n```text\n{rule.right.rstrip()}\n```",
        cleandoc(rule.details),
        _options_table(rule),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def options_schema(rule: AnyRule) -> dict[str, Any]:
    """Return the JSON Schema of a rule's table. It refers to no other definition."""
    _, definitions = msgspec.json.schema_components(
        [rule.options], schema_hook=lambda path: {"type": "string"}, ref_template="{name}"
    )

    def inlined(node: Any) -> Any:
        if isinstance(node, list):
            return [inlined(item) for item in node]
        if not isinstance(node, dict):
            return node
        whole = {**definitions[node["$ref"]], **node} if "$ref" in node else node
        return {key: inlined(value) for key, value in whole.items() if key != "$ref"}

    schema: dict[str, Any] = inlined(definitions[rule.options.__name__])
    return schema | {"title": rule.name, "description": rule.summary}


def _scopes_of(rule: AnyRule) -> str:
    if rule.reads is None:
        return "the [scopes](../configuration.md#scopes) that are held to a style"
    if rule.reads == OWN_PROSE:
        return "all prose but quotations"
    return ", ".join(scope for scope in Scope if scope in rule.reads)


def _options_table(rule: AnyRule) -> str:
    rows = [
        f"| `{key}` | {_written(option.get('default'))} | {option['description']} |"
        for key, option in options_schema(rule)["properties"].items()
        if key not in Options.__struct_encode_fields__
    ]
    header = f"## Options\n\nThese go under `[rules.{rule.name}]`.\n\n| Key | Default | Meaning |"
    return "\n".join([header, "| --- | --- | --- |", *rows]) if rows else ""


def _written(default: object) -> str:
    return "unset" if default is None else f"`{json.dumps(default, ensure_ascii=False)}`"
