"""From the state of play to a frame: what each widget shows, and every word on the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from shutbox.engine.actions import Roll, Take
from shutbox.engine.dice import SIDES
from shutbox.engine.english import counted_dice, listed
from shutbox.engine.events import Doubled, NoMove, RollOffEnded, each_of, first_of
from shutbox.engine.game import Game
from shutbox.engine.moves import targets, targets_in_box
from shutbox.engine.refusals import wanted
from shutbox.engine.results import TurnReason
from shutbox.engine.tiles import as_sum, total
from shutbox.play import narration, practice
from shutbox.play.advice import NOT_KNOWN, choice_name, has_chances, par_note
from shutbox.play.controller import Controller, Due
from shutbox.play.narration import modes, opening_words, round_summary, sitting_tally
from shutbox.play.practice import answers_in
from shutbox.play.seats import does_sums
from shutbox.play.suspense import needs
from shutbox.tui.kit.views import Line, Offer
from shutbox.tui.table.allowed import allows
from shutbox.tui.table.state import TableState
from shutbox.tui.table.stops import Stop
from shutbox.tui.tabletop.scores import as_turn_ended, banner_view, cards_view, coached, with_chances
from shutbox.tui.tabletop.views import BannerView, CardsView, Frame, PickerView, RackView, StarsView, TrayView

_PRAISE, _CROWN = "★ Yes!", "♛"
HURRY = Offer("Hurry", "hurry")

_MOVE_BUTTONS = (Offer("Shut", "shut"), Offer("No move", "no_move"), Offer("Count", "count_dot"))
_BOND_BUTTONS = (Offer("Done", "shut"), Offer("Clear", "clear"))
_SCORE_BUTTONS = (Offer("Done", "check_score"), Offer("Skip", "skip_score"))


def present(state: TableState, earlier: Sequence[Controller]) -> Frame:
    """The frame for this state. `earlier` are the sitting's games before this one."""
    controller, is_over = state.controller, state.shows_ended_turn
    game = _position_on_show(state)
    has_list = bool(game.faces) and state.is_list_open
    tray, prompt = _tray_and_prompt(state)
    frame = Frame(
        banner=_banner(state, game),
        rack=RackView(game.rules, game.board, state.raised, state.selection.ruled_out if has_list else 0),
        tray=tray,
        prompt=state.notice or prompt,
        picker=state.selection.picker_view(state.raised) if has_list else _without_list(state, earlier),
        cards=_cards(state, game, earlier),
        has_figures=controller.record.coach,
    )
    if state.practice.is_childs_turn and not frame.picker.news:
        frame = replace(frame, stars=_stars_view(state))
    if controller.is_coached and controller.advice and not is_over:
        frame = coached(frame, controller.advice)
    return frame


def _position_on_show(state: TableState) -> Game:
    if state.stop is None:
        return state.game
    turn, sequel, game, _ = state.stop
    if state.practice.score_question:  # The moment of the dead roll hides the score.
        dead_roll = next(roll for roll in each_of(NoMove, game.events) if roll.seat == turn.seat)
        return replace(game.as_of(dead_roll), faces=())
    return as_turn_ended(game, [turn, *sequel])


def _banner(state: TableState, game: Game) -> BannerView:
    controller = state.controller
    status = "The computer's turn" if controller.player.bot else "Your turn"
    if state.stop:
        status = "Out!" if state.stop.is_out else "Turn over"
    elif head_start := game.head_starts[game.seat]:
        status += f" · head start {head_start}"
    if game.seat in state.champions:
        status += f" {_CROWN}"
    return banner_view(game, state.badges, [*modes(controller.record), controller.named.title], status)


def _without_list(state: TableState, earlier: Sequence[Controller]) -> PickerView:
    if allows(state, "walk"):
        return PickerView(folded=len(state.selection.all_moves))
    return PickerView(news=_news(state, earlier))


def _news(state: TableState, earlier: Sequence[Controller]) -> tuple[str, ...]:
    """The lines about the last step. They stay until the next roll, so a hurried key never hides how a turn ended."""
    controller = state.controller
    if not controller.steps:
        return (f"Last game: {earlier[-1].game.outcome}",) if earlier and not state.is_trial else ()
    step = controller.steps[-1]
    if state.game.faces or state.practice.score_question:
        return ()
    if step.before.in_roll_off:
        return () if controller.record.real_dice else tuple(narration.roll_off_ties(controller.steps))
    if (summary := round_summary(state.game)) and state.shows_last_of_news:
        return (summary,)
    is_news = step.after.seat != step.before.seat or step.events or step.is_aside
    if not is_news or state.shows_ended_turn:
        return ()
    praise = [_PRAISE] if _was_right(controller) and not step.after.finished_turn else []
    return (" ".join([*praise, *narration.describe_step(step)]),)


def _cards(state: TableState, game: Game, earlier: Sequence[Controller]) -> CardsView:
    """While the solver works, the bars of the chances to win stay but their figures are hidden."""
    controller = state.controller
    practising = [seat for seat in game.seats_in if does_sums(controller.record, seat, game)]
    cards = cards_view(game, state.badges, controller.last_turns, _roll_off_dice(controller), practising)
    if not cards.cards:
        return cards._replace(notes=_solo_notes(state, earlier))
    crowned = (
        card._replace(name=f"{card.name} {_CROWN}") if seat in state.champions else card
        for seat, card in enumerate(cards.cards)
    )
    cards = cards._replace(cards=tuple(crowned), has_chances=has_chances(controller, is_set=state.are_chances_set))
    if state.practice.is_childs_turn or not state.shows_chances:
        return cards
    if state.chances_position and state.chances is None and state.are_chances_set:
        return cards._replace(caption=NOT_KNOWN)
    return with_chances(cards, state.chances, are_outdated=state.wants_chances)


def _solo_notes(state: TableState, earlier: Sequence[Controller]) -> tuple[str, ...]:
    """Only between boxes. While one is in play, there is nothing to compare."""
    if not (state.treatment.sees_strategy and state.shows_ended_turn):
        return ()
    tally = sitting_tally(earlier, state.controller)
    if state.best_average is None:
        return (tally,)
    return tally, par_note(state.best_average, state.game.rules)


def _tray_and_prompt(state: TableState) -> tuple[TrayView, Line]:
    if state.stop and state.practice.score_question:
        return _adding_up_score(state, state.stop)
    if state.controller.bond:
        return _asking_for_bond(state)
    if state.stop:
        return _turn_over(state, state.stop)
    if not state.game.faces:
        return _rolling(state)
    if state.due is Due.COMPUTER:
        tray, prompt = _watching(state)
    else:
        tray, prompt = _working_out(state) if state.treatment.does_sums else _moving(state)
    to_come = (f"After this roll: {narration.describe_announcement(state.game, one)}" for one in state.put_off)
    return tray, prompt._replace(text=" ".join([*_on_its_way(state.game), prompt.text, *to_come]))


def _on_its_way(game: Game) -> Iterator[str]:
    """What a shared roll did to others before it came to the player on turn."""
    yield from (f"{game.players[turn.seat]} has shut the box!" for turn in game.finished_turns if not turn.board)
    if missed := each_of(NoMove, game.events):
        yield f"No move for {listed(game.players[roll.seat] for roll in missed)}."


def _watching(state: TableState) -> tuple[TrayView, Line]:
    game = state.game
    captions = tuple(target.caption for target in targets_in_box(game.rules, game.faces))
    doing = f"picks {as_sum(state.raised)}" if state.raised else "is thinking"
    return TrayView(game.faces, captions, "", (HURRY,)), Line(f"{game.player} {doing}.")


def _moving(state: TableState) -> tuple[TrayView, Line]:
    game, selection = state.game, state.selection
    captions = tuple(target.caption for target in targets_in_box(game.rules, game.faces))
    is_move = selection.tiles in selection.all_moves
    if is_move and state.is_suggested and len(selection.all_moves) == 1:
        prompt = Line(f"Only one move. {selection.confirm_words()}")
    elif is_move:
        prompt = Line(selection.confirm_words())
    elif selection.is_dead_end:
        prompt = Line(selection.dead_end_words(), "accent")
    else:
        prompt = Line(f"{game.player}, pick {wanted(game.rules, game.board, game.faces)}.")
    buttons = (Offer("Shut", "shut"),) if is_move else (Offer("Clear", "clear"),) if selection.is_dead_end else ()
    return TrayView(game.faces, captions, selection.picked_words(), buttons), prompt


def _turn_over(state: TableState, stop: Stop) -> tuple[TrayView, Line]:
    game, turn, contest = state.game, stop.turn, state.game.rules.contest
    name, is_result_next = game.players[turn.seat], game.outcome is not None and state.shows_last_of_news
    then = ""
    if is_result_next:
        then = "Next: the result."
    elif state.shows_last_of_news:
        then = "Next: a new round." if game.seat == turn.seat else f"Next: {game.player}'s turn."
    buttons = (Offer("Result" if is_result_next else "Next", "move_on"),)
    if stop.is_out:
        tray = TrayView((), ("OUT!",), f"{game.totals[turn.seat]} points", buttons)
        return tray, Line(f"{name} is out. {then}".rstrip(), "bad")

    told = narration.describe_turn(game, turn)
    if state.practice.has_added_score:
        told = f"Yes! {narration.describe_points(game, turn)}"
    elif state.practice.is_childs_turn and turn.reason is not TurnReason.RACE_OVER:
        told = f"{_PRAISE} {told}"
    # Other boxes that have ended are on their cards, and going out has a stop of its own.
    words = " ".join(filter(None, [told, *narration.describe_events(game, each_of(Doubled, stop.sequel)), then]))
    if turn.reason is TurnReason.SHUT:
        aside = f"{contest.points(0)} points" if contest.high_wins else "Score 0"
        return TrayView(turn.faces, ("SHUT!",), aside, buttons, confetti=1), Line(words, "good")
    aside = f"{name}'s {'points' if contest.high_wins else 'score'}"
    return TrayView(turn.faces, (contest.working(turn),), aside, buttons), Line(words, "accent")


def _rolling(state: TableState) -> tuple[TrayView, Line]:
    """The tray and the prompt before a roll, with praise for a child who rolls on after a right answer."""
    controller, game = state.controller, state.game
    if state.due is Due.COMPUTER:
        tray, ask = _watching_roll(state)
    else:
        tray, ask = _typing(state) if controller.record.real_dice else _throwing(state)
    tray = replace(tray, needs=tuple(needs(controller)))
    if allows(state, "take"):
        tray = replace(tray, buttons=(*tray.buttons, Offer("Take {} {}".format(*game.passed), "take")))
        ask += f" Or take the passed {listed(game.passed)}."
    news = [] if controller.steps else [*controller.opening_notes, opening_words(controller)]
    if roll_off := first_of(RollOffEnded, game.events):
        news = [narration.describe_roll_off(game, roll_off)]
    if game.in_roll_off and not controller.record.real_dice:
        tray, ask = replace(tray, captions=("Who starts?",)), "Click the dice or press Space to see who starts."
    words = " ".join(filter(None, [*news, ask]))
    if _was_right(controller) and controller.steps[-1].before.seat == game.seat and not game.finished_turn:
        return replace(tray, captions=tray.captions or ("Yes!",)), Line(f"{_PRAISE} {words}", "good")
    return tray, Line(words)


def _roll_off_dice(controller: Controller) -> dict[int, str]:
    """What each seat rolled in the roll-off, until the game's first roll."""
    if controller.steps and not controller.steps[-1].before.in_roll_off:
        return {}
    rolled: dict[int, list[str]] = {}
    for before, action, _ in controller.steps:
        if isinstance(action, Roll):
            does_own_sums = does_sums(controller.record, before.seat, before)
            rolled.setdefault(before.seat, []).append(listed(action.faces) if does_own_sums else str(sum(action.faces)))
    return {seat: ", then ".join(rolls[-2:]) for seat, rolls in rolled.items()}


def _watching_roll(state: TableState) -> tuple[TrayView, str]:
    game, intent = state.game, state.controller.intent
    faces = (0,) * intent if isinstance(intent, int) else game.passed or (0, 0)
    verb = "takes" if isinstance(intent, Take) else "rolls"
    doing = "is thinking" if intent is None else f"{verb} {choice_name(intent)}"
    doing = f"leaves the passed dice and {doing}" if game.passed and isinstance(intent, int) else doing
    return TrayView(faces, (), "", (HURRY,)), f"{game.player} {doing}."


def _throwing(state: TableState) -> tuple[TrayView, str]:
    game, usual = state.game, state.game.usual_dice
    is_plain_roll = game.dice_allowed == (2,)
    buttons = [Offer("Roll" if is_plain_roll else counted_dice(usual).capitalize(), "roll")]
    how = "roll" if game.passed else "click the dice or press Space to roll"
    ask = f"{game.player}, {how}{'' if is_plain_roll else ' ' + counted_dice(usual)}"
    if game.rolls_for_everyone:
        ask += " for everyone"
    for count in set(game.dice_allowed) - {usual}:
        buttons.append(Offer(counted_dice(count).capitalize(), f"digit({count})"))
        ask += f", or choose {counted_dice(count)}"
    if game.passed:
        return TrayView(game.passed, (), "These dice were passed", tuple(buttons), dice_action="take"), f"{ask}."
    return TrayView((0,) * usual, buttons=tuple(buttons), dice_action="roll"), f"{ask}."


def _typing(state: TableState) -> tuple[TrayView, str]:
    game = state.game
    faces = (*state.typed, 0, 0)[: max(state.controller.dice_allowed)]
    tray = TrayView(faces, ("Your roll?",), "", (Offer("Done", "confirm_dice"),), keypad="123456")
    dice = listed((counted_dice(count) for count in state.controller.dice_allowed), "or")
    ask = f"{game.player}, roll {dice}{' for everyone' if game.rolls_for_everyone else ''}"
    if state.controller.player.bot:
        ask = f"Roll {dice} for {game.player}"
    return tray, f"{ask}. Type or click the faces, then Done."


def _was_right(controller: Controller) -> bool:
    """Whether the last thing that happened was a child's right answer."""
    return bool(controller.steps and answers_in(controller.record, controller.steps[-1]))


def _stars_view(state: TableState) -> StarsView:
    """The child's stars, and the buttons that the large sum leaves no room for on the felt."""
    if state.practice.score_question:
        return StarsView(state.practice.stars, _SCORE_BUTTONS)
    if state.controller.bond:
        return StarsView(
            state.practice.stars, (Offer("Skip", "move_on"),) if allows(state, "move_on") else _BOND_BUTTONS
        )
    return StarsView(state.practice.stars, _MOVE_BUTTONS if state.due is Due.MOVE else ())


def _working_out(state: TableState) -> tuple[TrayView, Line]:
    """The tray and the prompt for a child's roll: a sum, with its answer once the child or a hint has given it."""
    game, controller = state.game, state.controller
    targets = practice.targets_to_work_out(game.rules, game.faces)
    told = targets if controller.hint_stage >= practice.THE_TOTAL else controller.solved
    sums = [target.caption if target in told else target.question for target in targets if target.arithmetic]
    if len(game.faces) == 1:
        sums = [f"= {game.faces[0] if told else '?'}"]
    matching = next((target.question for target in targets if target.answer is None and not target.arithmetic), "")
    tray = TrayView(game.faces, sums=tuple(sums) or ("?",), dot_numbers=state.practice.dot_numbers)
    if matching:
        tray = replace(tray, aside=f"or {matching}" if sums else matching)
    if picked := _childs_try(state):
        return tray, Line(f"{picked}? Click Shut or press Enter.")
    return tray, Line(state.selection.picked_words() or f"{game.player}, pick tiles.")


def _childs_try(state: TableState) -> str:
    """`5 + 3` or `15`. Digits that could be either are shown as both, right or wrong, so as to give nothing away."""
    tiles, number, rules = state.raised, state.practice.number, state.game.rules
    if not tiles:
        return "" if number is None else str(number)
    highest = SIDES * (SIDES if "product" in rules.moves else 2)
    if number is not None and number != total(tiles) and number <= highest and not state.controller.solved:
        return f"{number}, or the tiles {as_sum(tiles)}"
    return as_sum(tiles)


def _asking_for_bond(state: TableState) -> tuple[TrayView, Line]:
    number = state.controller.bond
    tray = TrayView(sums=(f"{number} = {as_sum(state.raised) if state.raised else '? + ?'}",))
    if state.raised:
        return tray, Line(f"{as_sum(state.raised)}? Click Done or press Enter.")
    return tray, Line(f"{_PRAISE} Can you make {number} another way? Pick two or more tiles.", "good")


def _adding_up_score(state: TableState, stop: Stop) -> tuple[TrayView, Line]:
    """The tray and the prompt that ask a child for their score, with what they have typed so far."""
    question, rules = state.practice.score_question, state.game.rules
    assert question is not None
    asked = f"{question.arithmetic or 'Score'} = {state.practice.typed_score or '?'}"
    why = "No move." if targets(rules, stop.turn.faces) else narration.why_dead(state.game, stop.turn)
    return TrayView(sums=(asked,), keypad="1234567890"), Line(f"{_PRAISE} {why} {question.words}", "good")
