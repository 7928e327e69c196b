"""Repainting only what `changes_from` reports must leave the terminal showing the new canvas."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from textual.geometry import Region, Size

from shutbox.play.look import Look
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.theme import Depth

WIDTH, HEIGHT = 8, 3

WRITES = st.lists(
    st.tuples(
        st.integers(-2, WIDTH),
        st.integers(0, HEIGHT - 1),
        st.text("ab ★", min_size=1, max_size=5),
        st.sampled_from(["text", "accent"]),
    ),
    max_size=5,
)


def painted(writes, width=WIDTH):
    canvas = Canvas(Size(width, HEIGHT), Look(), Depth.FULL)
    for write in writes:
        canvas.write(*write)
    return canvas


def cells(canvas):
    """What the terminal is sent for each cell."""
    shown = {}
    for y in range(HEIGHT):
        x = 0
        for text, style, _ in canvas.strip(y):
            for letter in text:
                for part in range(cell_len(letter)):
                    shown[x, y] = (letter, part, style)
                    x += 1
    return shown


def repainted(old, new):
    terminal = cells(old)
    changes = new.changes_from(old)
    for place, cell in cells(new).items():
        if any(region.contains(*place) for region in changes):
            terminal[place] = cell
    return terminal


@given(WRITES, WRITES, WRITES)
def test_a_repaint_of_the_changes_shows_the_new_canvas(shared, only_old, only_new):
    assert repainted(painted(shared + only_old), painted(shared + only_new)) == cells(painted(shared + only_new))


@given(WRITES)
def test_the_same_drawing_needs_no_repaint(writes):
    assert painted(writes).changes_from(painted(writes)) == []


@pytest.mark.parametrize("x", [0, 3, WIDTH - 1])
@pytest.mark.parametrize("change", [("b", "text"), ("a", "accent")])
def test_one_changed_letter_or_colour_repaints_that_row_alone(x, change):
    assert painted([(x, 1, *change)]).changes_from(painted([(x, 1, "a", "text")])) == [Region(0, 1, WIDTH, 1)]


def test_a_wide_letter_is_never_repainted_by_half():
    (region,) = painted([(2, 0, "月")]).changes_from(painted([(2, 0, "日")]))
    assert region.contains_region(Region(2, 0, 2, 1))


def test_a_new_size_repaints_everything():
    assert painted([]).changes_from(painted([], width=WIDTH + 1)) == [Region(0, 0, WIDTH, HEIGHT)]
