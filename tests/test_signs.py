from pathlib import Path

import shutbox

# Arrows, shapes and symbols that terminals may draw as pictures of another width.
HAVE_AN_EMOJI_FORM = set("©®‼⁉™↔↕↖↗↘↙↩↪▪▫▶◀◻◼◽◾☀☁☑☹☺♀♂♟♠♣♥♦♻⚠⚡⚪⚫✂✅✉✏✔✖✨✳✴❄❌❓❗❤➕➖➗➡⬅⬆⬇⬛⬜⭐⭕")  # noqa: RUF001


def test_no_sign_has_an_emoji_form():
    signs = {sign for path in Path(shutbox.__file__).parent.rglob("*.py") for sign in path.read_text("utf-8")}
    assert {"▲", "★"} <= signs
    assert [sign for sign in signs if sign in HAVE_AN_EMOJI_FORM or ord(sign) > 0x1F000] == []
