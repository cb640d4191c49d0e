"""The tables of the shipped ADNet's TOML file."""

from pathlib import Path

from pydantic import Field, PositiveFloat, PositiveInt

from stylecheck.models.style_input import FORMAL, Register
from stylecheck_training.adnet.config import Design
from stylecheck_training.config import Section, Share


class Corpus(Section):
    path: Path
    sentences: PositiveInt
    """No more than this many are taken."""
    edited: bool = False
    """Edited prose is formal even where it seems not to be, which is how false alarms are
    unlearned. Any other text is labelled by its marks of speech."""
    casual: Register = Register.CHAT
    """What this corpus's casual sentences count as."""
    keep: tuple[Register, ...] = FORMAL


class Data(Section):
    corpora: list[Corpus]
    wording: list[Path]
    """The rules that make casual twins of formal sentences."""
    dictionary: Path | None = None
    """EDICT's file. The words that it marks as slang or dialect make twins too."""
    twins: PositiveFloat = 1.0
    """Scales the number of twins that each rule asks for."""
    share: PositiveFloat = 1.0
    """Scales the number of examples of every kind. A short second pass needs only a part."""
    notes: Path
    """Templates of captions and labels."""
    notes_each: PositiveInt = 220
    written: Path
    """Sentences written for training."""
    written_repeats: PositiveInt = 12
    thresholds: Path
    """Sentences written for `evaluate`."""
    test: Path | None = None
    """More of them, by which no threshold was chosen."""
    unseen: Path | None = None
    """Sentences for `evaluate`, each with one marked word. A first pass trains on no casual
    example that has such a word, so that it shows what the network makes of new slang."""
    held_out: list[Path]
    """Formal documentation that is not among the corpora."""
    copula_texts: list[Path] = Field(default_factory=list)
    """Nothing reads this, but the stored config of a released run has it."""
    vocabulary: PositiveInt = 24_000


class Screening(Section):
    """A string becomes a clue if it is this many times commoner among the examples of a register
    than in all the formal text. Higher figures give the encoder fewer sentences."""

    casual: PositiveFloat = 25
    spoken: PositiveFloat = 2
    long_documents: Share = 0
    short_documents: Share = 0
    """Nothing reads these two, but the stored config of a released run has them."""


class Config(Design):
    data: Data
    screen: Screening = Screening()
    start_from: Path | None = None
    """A finished run to go on from. Its false alarms in the whole of the edited corpora are
    added to the training data, and so are the `unseen` words."""
