"""Words with which a writer backs away from a statement."""

import re
from collections.abc import Iterator

from stylecheck.rules.rule import Context, Options, Report, Rule
from stylecheck.rules.shared import is_borrowed

# と思う人 tells of someone's thought, so these words hedge only where they end a clause.
_CLAUSE_END = r"(?=[ねよ]?(?:\W|\Z)|が|けれ?ど|ので|から|し[、，]|[のん](?:です|だ|である))"
_HEDGES = (
    "かも(?:しれ|知れ)(?:ない|ません|なかった|なく|ぬ|ず)",
    # In いつ届くかも表示する, the か ends a question and the も means "also".
    r"かも(?<!しかも)(?=(?:です|ね|よ)*(?:[。．.！!？?…）)]|\Z))",
    f"(?:と|ように)[はも]?(?:思|おも)(?:う|います|われる|われます){_CLAUSE_END}",
    f"気[がも](?<=[なるたいう]気.)(?:する|します){_CLAUSE_END}",
)
_HEDGE = re.compile("|".join(_HEDGES))


def check(context: Context[Options]) -> Iterator[Report]:
    for sentence in context.sentences:
        text = sentence.text
        for hedge in _HEDGE.finditer(text):
            if is_borrowed(sentence, hedge.start()):
                continue
            yield Report(sentence, *hedge.span(), f"「{hedge[0]}」は断定を避ける弱い表現です。")


RULE = Rule(
    name="hedge",
    summary="A statement is weakened by かもしれない, と思う or 気がする.",
    reason="Readers of a manual or a report need to know what holds, and under which conditions.",
    wrong="この設定では動作が遅くなるかもしれません。\n",
    right="この設定では、件数が多いと動作が遅くなります。\n",
    details="""
        Lookalikes (いつ届くかも表示する, 思い出), other people's thoughts (と思う人), quoted words
        and the text of links are left alone. No preset selects this rule, and there is no fix.
    """,
    check=check,
    trigger="かも|思[ういわ]|おも[ういわ]|気[がも][すし]",
    textlint=("ja-no-weak-phrase",),
)
