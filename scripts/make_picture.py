"""Photograph the real game for the README: `python scripts/make_picture.py`."""

import asyncio
import os
import tempfile
from html import escape
from pathlib import Path

from rich.cells import cell_len

from shutbox import preset
from shutbox.engine.record import Player
from shutbox.play.look import Look
from shutbox.play.plan import Plan
from shutbox.play.sitting import Sitting
from shutbox.storage.database import Database
from shutbox.tui.app import ShutboxApp
from shutbox.tui.kit.routes import Play

COLUMNS, ROWS, WIDE, HIGH = 124, 34, 10, 20
# Fonts leave seams between block and line characters, so those are drawn as rectangles: x, y, width, height.
SHAPES = {
    "█": [(0, 0, 10, 20)],
    "▀": [(0, 0, 10, 10)],
    "▄": [(0, 10, 10, 10)],
    "▌": [(0, 0, 5, 20)],
    "━": [(0, 9, 10, 3)],
    "─": [(0, 10, 10, 1)],
    "│": [(5, 0, 1, 20)],
    "┌": [(5, 10, 5, 1), (5, 10, 1, 10)],
    "┐": [(0, 10, 6, 1), (5, 10, 1, 10)],
    "└": [(5, 10, 5, 1), (5, 0, 1, 10)],
    "┘": [(0, 10, 6, 1), (5, 0, 1, 10)],
}


def rectangle(x, y, width, height, colour):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour.get_truecolor().hex}"/>'


def draw_segment(x, y, text, style):
    yield rectangle(x, y, cell_len(text) * WIDE, HIGH, style.bgcolor)
    for left, letter in zip(range(x, COLUMNS * WIDE, WIDE), text, strict=False):
        if letter in SHAPES:
            yield from (rectangle(left + dx, y + dy, w, h, style.color) for dx, dy, w, h in SHAPES[letter])
        elif letter != " ":
            look = f'fill="{style.color.get_truecolor().hex}"' + ' font-weight="bold"' * bool(style.bold)
            yield f'<text x="{left + WIDE // 2}" y="{y + 15}" {look}>{escape(letter)}</text>'


async def photograph():
    plan = Plan(preset("knockout"), tuple(map(Player, ["Mum", "Mia", "Dad", "Tom"])), seed=3)
    app = ShutboxApp(Sitting(Database(print), plan, Look(animation=False)), Play())
    async with app.run_test(size=(COLUMNS, ROWS)) as pilot:
        await pilot.pause()
        state = app.screen.state
        while (
            state.game.round < 3
            or state.game.player != "Mia"
            or len(state.game.open_tiles) > 7
            or len(state.selection.moves) < 3
        ):
            await pilot.press(*(["right", "enter"] if state.game.faces else ["enter"]))
        await pilot.press(str(state.game.legal_moves[1].tiles[0]))
        await pilot.pause()
        strips = app.screen._compositor.render_strips()
    font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" text-anchor="middle"'
    size = f'viewBox="0 0 {COLUMNS * WIDE} {ROWS * HIGH}" width="{COLUMNS * WIDE}"'
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font} shape-rendering="crispEdges">']
    for row, strip in enumerate(strips):
        x = 0
        for text, style, _ in strip:
            parts += draw_segment(x, row * HIGH, text, style)
            x += cell_len(text) * WIDE
    return "".join(parts) + "</svg>\n"


with tempfile.TemporaryDirectory() as home:
    os.environ.update(SHUTBOX_HOME=home, COLORTERM="truecolor", TERM="xterm-256color", NO_COLOR="")
    (Path(__file__).parents[1] / "docs/table.svg").write_text(asyncio.run(photograph()), encoding="utf-8")
