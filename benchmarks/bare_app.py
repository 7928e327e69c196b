"""The yardstick for the table: the least that a Textual app can be."""

from textual.app import App
from textual.widgets import Footer, Label


class Bare(App):
    BINDINGS = (("down", "count", "Count"),)
    presses = 0

    def compose(self):
        yield Label("Ready")
        yield Footer()

    def action_count(self):
        self.presses += 1
        self.query_one(Label).update(f"Pressed {self.presses}")


if __name__ == "__main__":
    Bare().run()
