"""What a project can ask of each kind of place where a space may stand."""

from typing import Annotated, Literal

from msgspec import Meta

from stylecheck.rules.rule import Options

Policy = Literal["auto", "always", "never", "off"]
SidedPolicy = Literal["auto", "always", "never", "off", "before", "after"]


class SpacingOptions(Options, frozen=True):
    letters: Annotated[Policy, Meta(description="Between Japanese and a Latin word.")] = "auto"
    digits: Annotated[Policy, Meta(description="Between Japanese and a number.")] = "auto"
    punctuation: Annotated[Policy, Meta(description="Between 、 or 。 and Latin text.")] = "off"
    code: Annotated[SidedPolicy, Meta(description="Between Japanese and inline code.")] = "auto"
    links: Annotated[SidedPolicy, Meta(description="Between Japanese and a link.")] = "auto"
    emphasis: Annotated[
        SidedPolicy, Meta(description="Between Japanese and text in bold or italics.")
    ] = "off"
    brackets: Annotated[
        Policy,
        Meta(description="Beside （）「」『』［］. Only `never` also covers []."),
    ] = "auto"
    slashes: Annotated[Policy, Meta(description="On either side of /.")] = "off"
    japanese: Annotated[
        bool | None,
        Meta(
            description="Whether a half-width space between Japanese words is reported, other than"
            " between katakana. If this is unset, only one before a particle is."
        ),
    ] = None
    katakana: Annotated[
        bool, Meta(description="Whether a full-width space between katakana words is reported.")
    ] = False
    exclamation: Annotated[
        bool, Meta(description="Whether a half-width space after ！ is reported.")
    ] = False
    question: Annotated[bool, Meta(description="The same after ？.")] = False
    styled: Annotated[
        bool,
        Meta(
            description="Whether headings, tables and emphasised text are checked, as"
            " well as plain text. Spaces around code, links and emphasis always are."
        ),
    ] = True
