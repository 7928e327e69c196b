"""The rules in plain English, styled for the screen."""

from textual.content import Content

from shutbox.engine.describe import describe
from shutbox.engine.rules import Rules


def rules_text(rules: Rules, between: str = "\n") -> Content:
    description = describe(rules)
    return Content("\n").join(
        [
            *(Content.styled(f"Watch out: {warning}", "bold $error") for warning in description.warnings),
            Content(between.join(description.sentences)),
            Content.styled(description.example, "$success"),
        ]
    )
