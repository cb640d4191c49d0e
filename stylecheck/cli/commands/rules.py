import json

import click

from stylecheck.cli.completion import RULE
from stylecheck.cli.terminal import show
from stylecheck.engine.manual import default_of, rule_page
from stylecheck.engine.registry import GROUP_OF, GROUPS, RULE_NAMES, expand, rule_named
from stylecheck.workspace.config.schema import configuration_schema


@click.command("rules")
@click.argument("name", type=RULE, required=False)
@click.option("--schema", is_flag=True, help="Print the JSON Schema of stylecheck.toml.")
def command(name: str | None, schema: bool) -> None:
    """List the rules, or show the page of the rule NAME.

    NAME can also be a group, to list its rules alone.
    """
    if schema:
        show(json.dumps(configuration_schema(), ensure_ascii=False, indent=2))
    elif name in RULE_NAMES:
        show(rule_page(rule_named(name)).rstrip())
    else:
        wanted = expand([name] if name else GROUPS)
        show("\n".join(_line(each) for each in RULE_NAMES if each in wanted))


def _line(name: str) -> str:
    rule = rule_named(name)
    severity, _, condition = default_of(rule).partition(" ")
    note = f" It is on by default only {condition}." if condition else ""
    columns = name.ljust(max(map(len, RULE_NAMES))), GROUP_OF[name].ljust(max(map(len, GROUPS)))
    return f"{'  '.join(columns)}  {severity:<7}  {rule.summary}{note}"
