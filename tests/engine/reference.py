"""The whole game, written out plainly from the rules, to hold the engine against.

It shares no code with the engine, and reads nothing from it but the values of the options. A tile is a pair such as
`(4, FRONT)`, and boxes and moves are sets of tiles. It trusts its caller to make only legal actions.
"""

from itertools import combinations, product

FRONT, BACK = "", "b"


def fresh_box(rules):
    numbers = rules.start or range(1, rules.tiles + 1)
    return {(number, row) for number in numbers for row in [FRONT, BACK][: rules.rows]}


def score(rules, box):
    if rules.scoring == "count":
        return len(box)
    if rules.scoring == "digits":
        return int("0" + "".join(str(number) for number, _ in sorted(box)))
    return sum(number * (2 if rules.rows == 2 and row == FRONT else 1) for number, row in box)


def is_hidden(rules, tile, box):
    number, row = tile
    return row == BACK and (rules.tiles + 1 - number, FRONT) in box


def dice_allowed(rules, box):
    in_view = sum(tile[0] for tile in box if not is_hidden(rules, tile, box))
    may_roll_one = {
        "high-shut": all(number <= 6 for number, _ in box),
        "low-total": in_view <= 6,
        "under-six": in_view <= 5,
        "only-one": all(number == 1 for number, _ in box),
        "never": False,
        "always": True,
    }[rules.one_die]
    if rules.shared_roll != "none" or not may_roll_one:
        return {2}
    return {1} if rules.one_die_forced else {1, 2}


def forfeit(rules, faces):
    """The reason that this roll has no move on any box, if there is one."""
    if len(faces) == 2 and rules.unlucky_seven and sum(faces) == 7:
        return "unlucky-seven"
    if len(faces) == 2 and rules.doubles_end and faces[0] == faces[1]:
        return "double"
    return None


def adding_up_to(total, tiles):
    if total == 0:
        return [set()]
    tiles = [tile for tile in tiles if tile[0] <= total]
    return [{tile, *rest} for at, tile in enumerate(tiles) for rest in adding_up_to(total - tile[0], tiles[at + 1 :])]


def showing(numbers, box):
    """The ways to pick one tile for each of these numbers."""
    return [set(move) for move in combinations(box, len(numbers)) if {number for number, _ in move} == numbers]


def moves_of_kind(kind, low, high, box):
    match kind:
        case "split":
            return adding_up_to(low + high, box)
        case "product":
            return adding_up_to(low * high, box)
        case "faces":
            return showing({low}, box) + showing({high}, box) + showing({low, high}, box)
        case "pair":
            return showing({low, high}, box)
        case "sum":
            return showing({low + high}, box)
        case "difference":
            return showing({high - low}, box)
        case "quotient":
            return showing({high // low}, box) if high % low == 0 else []


def legal_moves(rules, box, faces):
    if forfeit(rules, faces):
        return set()
    if len(faces) == 2:
        moves = [move for kind in rules.moves for move in moves_of_kind(kind, min(faces), max(faces), box)]
    elif {"split", "product"} & set(rules.moves) and not rules.one_die_exact:
        moves = adding_up_to(faces[0], box)
    else:
        moves = showing({faces[0]}, box)
    if rules.max_tiles:
        moves = [move for move in moves if len(move) <= rules.max_tiles]
    if rules.first_tile and box == fresh_box(rules):
        moves = [move for move in moves if (rules.first_tile, FRONT) in move]
    # A back tile may fall in the same move as the tile in front of it.
    return {frozenset(move) for move in moves if not any(is_hidden(rules, tile, box - move) for tile in move)}


def can_move(rules, box, dice):
    """Whether any roll of this many dice has a move."""
    return any(legal_moves(rules, box, faces) for faces in product(range(1, 7), repeat=dice))


def is_stuck(rules, box):
    return not any(can_move(rules, box, dice) for dice in dice_allowed(rules, box))


class Reference:
    """A game that changes in place. Its actions are `roll`, `shut`, `leave` and `call_last_round`."""

    def __init__(self, rules, head_starts):
        self.rules = rules
        self.head_starts = head_starts
        self.seats = range(len(head_starts))
        self.seats_in = list(self.seats)
        self.totals = [0 for _ in self.seats]
        self.is_one_round = rules.rounds in (None, 1) and not (rules.knockout or rules.until or rules.target)
        self.shares_rolls = rules.shared_roll != "none"
        self.is_last_round = False
        self.outcome = None
        self.turns = []  # Every finished turn, as (round, seat, open tiles, score, reason).
        self.faces = ()  # The roll that is waiting for a move.
        self.passed = ()
        self.round = 0
        self.start_round(0)
        self.roll_off = list(self.seats) if rules.roll_off and len(self.seats) > 1 else []
        self.roll_off_totals = {}

    # What the player in `seat` may do.

    def legal_moves(self):
        return legal_moves(self.rules, self.boxes[self.seat], self.faces) if self.faces else set()

    def dice_allowed(self):
        if self.outcome or self.faces:
            return set()
        return {2} if self.roll_off else dice_allowed(self.rules, self.boxes[self.seat])

    def may_leave(self):
        return bool(self.dice_allowed()) and not self.roll_off and len(self.seats) > 1

    def may_call_last_round(self):
        return bool(self.dice_allowed()) and not (self.roll_off or self.is_one_round or self.is_last_round)

    # The actions.

    def roll(self, faces):
        """Taking the passed dice is the same as rolling them."""
        if self.roll_off:
            self.roll_to_start(faces)
            return
        self.faces, self.passed, self.roller = faces, (), self.seat
        if self.shares_rolls and self.seat not in self.yet_to_roll_alone:
            self.yet_to_use_roll = self.in_order_from(self.seat, self.playing)
        else:
            self.yet_to_use_roll = [self.seat]
        self.yet_to_roll_alone.discard(self.seat)
        self.had_move = False
        self.offer_roll()

    def shut(self, move):
        self.boxes[self.seat] -= move
        self.had_move = True
        if not self.boxes[self.seat]:
            self.end_box(self.seat, "shut")
        self.offer_roll()

    def leave(self, seat):
        self.seats_in.remove(seat)
        self.playing = [other for other in self.playing if other != seat]
        self.shutters = [other for other in self.shutters if other != seat]
        self.points.pop(seat, None)
        if len(self.seats_in) == 1:
            self.passed = ()
            self.end_game(self.seats_in, "last-one-in")
        elif seat == self.seat:
            self.passed = ()
            if self.playing:
                self.seat = self.next_after(self.seat, self.playing)
            else:
                self.end_round()

    def call_last_round(self):
        self.is_last_round = True

    # What follows from them.

    def in_order_from(self, first, seats):
        return [seat for seat in [*self.seats[first:], *self.seats[:first]] if seat in seats]

    def next_after(self, seat, seats):
        return self.in_order_from(seat + 1, seats)[0]

    def roll_to_start(self, faces):
        self.roll_off_totals[self.seat] = sum(faces)
        if self.seat != self.roll_off[-1]:
            self.seat = self.next_after(self.seat, self.roll_off)
            return
        highest = max(self.roll_off_totals[seat] for seat in self.roll_off)
        tied = [seat for seat in self.roll_off if self.roll_off_totals[seat] == highest]
        self.roll_off = tied if len(tied) > 1 else []
        self.seat = self.starter = tied[0]

    def start_round(self, starter):
        self.round += 1
        self.seat = self.starter = starter
        self.boxes = [fresh_box(self.rules) for _ in self.seats]
        self.playing = list(self.seats_in)
        self.yet_to_roll_alone = set(self.playing) if self.rules.shared_roll == "after-first" else set()
        self.points = {}  # What each finished box of this round has added to its total.
        self.shutters = []

    def offer_roll(self):
        """Go round those whom the roll is for, until one has a move to make or all have had it."""
        while self.yet_to_use_roll:
            self.seat = self.yet_to_use_roll.pop(0)
            if self.legal_moves():
                return
            if not self.rules.race or is_stuck(self.rules, self.boxes[self.seat]):
                self.end_box(self.seat, forfeit(self.rules, self.faces) or "no-move")
        self.end_roll()

    def end_roll(self):
        rules, faces = self.rules, self.faces
        self.faces = ()
        if rules.race and self.shutters:
            for seat in list(self.playing):
                self.end_box(seat, "race-over")
        if self.shutters and rules.shut_wins and self.is_one_round:
            self.end_game(self.shutters, "shut")
        elif not self.playing:
            self.end_round()
        elif self.shares_rolls or rules.alternate or not self.had_move or self.roller not in self.playing:
            self.seat = self.next_after(self.roller, self.playing)
            box = self.boxes[self.seat]
            is_dead = len(faces) == 2 and not self.had_move
            is_of_use = self.seat != self.roller and 2 in dice_allowed(rules, box) and legal_moves(rules, box, faces)
            if rules.pass_dice and not self.shares_rolls and is_dead and is_of_use:
                self.passed = faces

    def end_box(self, seat, reason):
        own_score = score(self.rules, self.boxes[seat])
        counts = max(own_score - self.head_starts[seat], 0)
        self.points[seat] = score(self.rules, fresh_box(self.rules)) - counts if self.rules.target else counts
        self.totals[seat] += self.points[seat]
        self.turns.append((self.round, seat, frozenset(self.boxes[seat]), own_score, reason))
        self.playing.remove(seat)
        if reason == "shut":
            self.shutters.append(seat)

    def end_round(self):
        rules = self.rules
        if rules.shut_doubles and self.shutters:
            others = [seat for seat in self.points if seat not in self.shutters]
            for seat in self.shutters if rules.target else others:
                self.totals[seat] += self.points[seat]

        if rules.knockout:
            survivors = [seat for seat in self.seats_in if self.totals[seat] < rules.knockout]
            if not survivors:
                self.end_game(self.with_total(min), "all-out")
                return
            self.seats_in = survivors
            if len(survivors) == 1 and len(self.seats) > 1:
                self.end_game(survivors, "last-one-in")
                return

        limit = rules.until or rules.target
        is_reached = limit and any(self.totals[seat] >= limit for seat in self.seats_in)
        if not (self.is_one_round or self.is_last_round or self.round == rules.rounds or is_reached):
            self.start_round(self.next_after(self.starter, self.seats_in))
        elif rules.target:
            self.end_game(self.with_total(max), "highest-score")
        else:
            self.end_game(self.with_total(min), "lowest-score")

    def with_total(self, best):
        total = best(self.totals[seat] for seat in self.seats_in)
        return [seat for seat in self.seats_in if self.totals[seat] == total]

    def end_game(self, winners, reason):
        self.outcome = (tuple(sorted(winners)), reason) if len(self.seats) > 1 else ((), "solo")
