"""The JSON Schema of stylecheck.toml, which gives editors completion and checking for it."""

from collections.abc import Iterable
from typing import Any

from stylecheck.engine.manual import options_schema
from stylecheck.engine.registry import GROUPS, RULE_NAMES, all_rules
from stylecheck.japanese.styles import AUTO, STYLE_NAMES
from stylecheck.workspace.config.options import POLICY_NAMES, SCOPE_NAMES
from stylecheck.workspace.config.presets import PRESETS
from stylecheck.workspace.config.project import VERSION

Schema = dict[str, Any]

_STRING: Schema = {"type": "string"}


def configuration_schema() -> Schema:
    options = _options()
    shared = {key: {"$ref": f"#/properties/{key}"} for key in options}
    files = _list("The patterns of the files that this override is for.")
    override = _table({"files": files, **shared}) | {"required": ["files"]}
    top_level = {
        "exclude": _list("Files to leave alone, written as in .gitignore."),
        "baseline": {**_STRING, "description": "The file of old findings to excuse."},
        "overrides": _list("Other options for some of the files.", override),
        "version": {"const": VERSION, "description": "The version of this file's format."},
    }
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "stylecheck.toml"}
    return header | _table(options | top_level)


def _options() -> dict[str, Schema]:
    style = _choice([AUTO, *STYLE_NAMES], "The body's style. auto is each file's majority.")
    scopes = {name: _choice(POLICY_NAMES, f"What a {name} is held to.") for name in SCOPE_NAMES}
    rule = _choice([*GROUPS, *RULE_NAMES], "A rule, or a group of rules.")
    prose = {
        "read": _list("The names of markup constructs that hold prose."),
        "skip": _list("The names of markup constructs that are not to be read."),
    }
    return {
        "preset": _choice(PRESETS, "A style guide to start from."),
        "style": style,
        "scopes": _table(scopes | {"body": style}),
        "select": _list("The only rules to run.", rule),
        "extend-select": _list("Rules to run as well.", rule),
        "ignore": _list("Rules not to run.", rule),
        "rules": _table({rule.name: options_schema(rule) for rule in all_rules()}),
        "allow": _list("No rule reports inside these strings or /patterns/."),
        "prose": _table(prose),
        "model-dir": {**_STRING, "description": "A folder of your own exported models."},
    }


def _choice(names: Iterable[str], description: str) -> Schema:
    return {"enum": list(names), "description": description}


def _list(description: str, items: Schema = _STRING) -> Schema:
    return {"type": "array", "items": items, "description": description}


def _table(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}
