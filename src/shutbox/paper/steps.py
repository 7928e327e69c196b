"""The rules as steps in the order of play, including what the program does by itself, such as passing the dice."""

from shutbox.engine.rules import MATCH_FORMATS, OPTIONS, Rules

_TURNS = ("alternate", "shared-roll")
_PLACED = {
    *("tiles", "rows", "start", "roll-off", *_TURNS),
    *("moves", "max-tiles", "first-tile", "unlucky-seven", "doubles-end", "one-die", "one-die-forced", "one-die-exact"),
    *("scoring", "pass-dice", "race", *MATCH_FORMATS, "shut-wins", "shut-doubles"),
}
"""The options that have a place of their own below. Any other is printed with the turn or with who wins."""
_STUCK = "If no roll at all could move, your box is stuck, and you stop."


def rules_sections(rules: Rules, *, is_solo: bool) -> dict[str, list[str]]:
    """The steps under each heading: all that people need with no computer. One player is told nothing about others."""
    ending = "your box is finished" if rules.flow.has_a_box_each and not is_solo else "your turn is over"
    heading, result = ("Your result", [rules.contest.aim_alone()]) if is_solo else ("Who wins", _winning(rules))
    sections = {
        "Get ready": _getting_ready(rules, is_solo),
        "Your turn": [*_rolling(rules, is_solo), _unplaced(rules, about_match=False)],
        f"When you cannot move, {'you miss that roll' if rules.flow.is_race else ending}": _no_move(rules, is_solo),
        heading: result,
    }
    for steps in sections.values():
        steps[:] = [step.strip() for step in steps if step]
    return sections


def scoring_and_aim(rules: Rules, *, is_solo: bool) -> str:
    """The sentences on scoring and on winning that head a score sheet."""
    if rules.flow.is_race and rules.is_one_round:
        return "The first to shut the box wins the race. Give the winner a tick, and count the ticks at the end."
    match = f"{_said(rules, *MATCH_FORMATS, 'shut-doubles')} {_unplaced(rules, about_match=True)}"
    return f"{_said(rules, 'scoring')} {rules.contest.aim_alone() if is_solo else match}".strip()


def _said(rules: Rules, *keys: str) -> str:
    """The standard sentences of these options, joined."""
    sentences = (OPTIONS[key].sentence(rules) for key in keys)
    return " ".join(str(sentence) for sentence in sentences if sentence)


def _unplaced(rules: Rules, *, about_match: bool) -> str:
    keys = (key for key, option in OPTIONS.items() if option.topic.is_about_match == about_match)
    return _said(rules, *(key for key in keys if key not in _PLACED))


def _getting_ready(rules: Rules, is_solo: bool) -> list[str]:
    box = _said(rules, "tiles", "rows", "start")
    if not rules.start:
        box += " Every tile starts open."
    if is_solo:
        return [box]
    roll_off = "Everyone rolls two dice, and the highest total starts. If it is a tie, those players roll again."
    turns = _said(rules, *_TURNS) or ("Everyone has their own box." if rules.flow.has_a_box_each else "")
    return [box, turns, roll_off if rules.roll_off else _said(rules, "roll-off")]


def _rolling(rules: Rules, is_solo: bool) -> list[str]:
    then = "Then roll again." if is_solo else rules.flow.printed_steps().after_a_move
    return [
        _said(rules, "moves", "max-tiles", "first-tile"),
        _said(rules, "unlucky-seven", "doubles-end"),
        f"If you can move, you must. {then}",
        _said(rules, "one-die", "one-die-forced", "one-die-exact"),
    ]


def _no_move(rules: Rules, is_solo: bool) -> list[str]:
    if is_solo:
        return [_said(rules, "scoring"), "Shut every tile and you score 0."]
    passing = f"{rules.flow.printed_steps().after_no_move} {_said(rules, 'pass-dice')}"
    if rules.flow.is_race:
        return [passing, _STUCK]
    return [_said(rules, "scoring"), passing]


def _winning(rules: Rules) -> list[str]:
    formats, is_race = _said(rules, *MATCH_FORMATS), rules.flow.is_race
    if not rules.is_one_round:
        match = f"In a round, everyone plays a fresh box and adds to their total. Take it in turn to start. {formats}"
    else:
        match = formats if is_race else f"Everyone plays one box. {formats}"
    if rules.contest.puts_out:
        match += " If the last players all go out together, the lowest total wins."
    shutting, winning = _said(rules, "shut-wins", "shut-doubles"), f"{match} A tie is a shared win."
    unplaced = _unplaced(rules, about_match=True)
    if is_race:
        scoring = f"{_said(rules, 'race')} Then everyone scores their box as it stands. {_said(rules, 'scoring')}"
        return [scoring, shutting, winning, unplaced]
    return [winning, shutting, unplaced, f"On your own? {rules.contest.aim_alone()}"]
