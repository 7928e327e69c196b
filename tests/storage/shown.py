"""Everything that the reports and screens show of a history, as JSON.

`fixtures/version-9.json` is what release 1.0 showed of `version-9.db`, at `MOMENT`.
"""

import json
import time
from contextlib import closing
from dataclasses import asdict
from datetime import datetime
from unittest.mock import patch

from shutbox import Rules
from shutbox.challenge.challenge import Challenges
from shutbox.lab.class_scores import ClassScores
from shutbox.night.standings import badges_for, tonights_honours
from shutbox.storage.record_file import players_to_json
from tests.challenge.playing import on
from tests.saved import json_of, sitting

MOMENT = datetime.fromisoformat("2026-12-29T16:00+00:00")
"""The fixture's last night is still under way then, but only by a game that has been deleted."""
REPORTS = ("history --limit 999", "stats", "standings", "nights", "people", "progress", "progress --since 2026-12-28")


def everything_shown(shutbox):
    with on(MOMENT.date()), patch.object(time, "time", MOMENT.timestamp):
        shown = {report: json_of(shutbox(f"{report} --json")) for report in REPORTS}
        own = sitting()
        with closing(own.database):
            shown["games"] = [_game(own, game["id"]) for game in shown[REPORTS[0]]["games"]]
            shown["alone"] = {person.name: _alone(own, person.name) for person in own.known_people()}
            shown["home"] = _home(own)
        shown["rivals"] = sorted(line for line in shutbox("stats --plain").stdout.splitlines() if " ahead in " in line)
    return json.loads(json.dumps(shown, default=repr))


def _game(own, game_id):
    game = own.games.load(game_id)
    record = game.record
    actions = " ".join(map(repr, record.actions))
    modes = [record.seed, record.coach, record.awaits_call]
    return [players_to_json(record.players), actions, modes, repr([tuple(event) for event in game.practice_events])]


def _alone(own, name):
    challenges = Challenges(own)
    calendar, puzzles = challenges.calendar(name), challenges.puzzles
    dealt = challenges.face_up.unfinished_box(name, Rules(), None)
    return {
        "boxes": {str(day): box for day, box in calendar.old_boxes.items()},
        "face up": {str(day): [box.attempt[:4], *box[1:4]] for day, box in calendar.face_up.items()},
        "journey": repr(challenges.face_up.journey(name)),
        "dealt": dealt and dealt.rolls,
        "daily puzzles": puzzles.daily_results_by_day(name),
        "level": puzzles.progress(name),
        "missed": [puzzle.key for puzzle in puzzles.due_again(name, Rules(), 99)],
        "seen": puzzles.positions_seen(name, Rules()),
    }


def _home(own):
    own.recall()
    plan, challenges = own.plan, Challenges(own)
    return {
        "plan": [players_to_json(plan.players), plan.rules.changed_options(), plan.fair, plan.coach, plan.real_dice],
        "look": [asdict(own.look), own.shows_average],
        "beginners": {person.name: person.is_beginner for person in own.known_people()},
        "continue": own.games.last_unfinished().id,
        "last played": own.games.load(None).id,
        "badges": badges_for(own.database, ["Greedy", "Mum", "Leo", "Gran", "Dad"]),
        "honours": [honour[:3] for honour in tonights_honours(own.database) if honour.is_best],
        "challengers": challenges.challengers(),
        "may take the challenge": challenges.possible_players([]),
        "lab": sorted(ClassScores(own.database).sample(Rules()).counts.items()),
    }
