"""One module per rule, each with a `RULE`. A rule is imported only when it runs."""

from importlib import import_module

from stylecheck.document.settings import Settings
from stylecheck.japanese.styles import Style
from stylecheck.rules.rule import Rule
from stylecheck.text.errors import unknown_name

ON_BY_DEFAULT = {"mixed-style": True, "mixed-copula": False, "register": True}
RULE_NAMES = tuple(ON_BY_DEFAULT)


def rule_name(name: str) -> str:
    """The name itself, once it is known to be a rule's."""
    if name not in RULE_NAMES:
        raise unknown_name("rule", name, RULE_NAMES)
    return name


def rule_named(name: str) -> Rule:
    rule: Rule = import_module(f"{__name__}.style.{rule_name(name).replace('-', '_')}").RULE
    return rule


def selected_rules(settings: Settings) -> list[Rule]:
    selected = settings.select
    if selected is None:
        selected = frozenset(name for name, on in ON_BY_DEFAULT.items() if on)
        # Whoever asks for である rather than 常体 cares about the copula.
        if settings.style in (Style.DEARU, Style.DA):
            selected |= {"mixed-copula"}
    ignored = {rule_name(name) for name in settings.ignore}
    return [rule_named(name) for name in sorted((selected | settings.extend_select) - ignored)]
