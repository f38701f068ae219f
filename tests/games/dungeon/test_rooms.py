"""How rooms are laid out."""

from hypothesis import given, settings
from hypothesis import strategies as st

from pipcade.games.dungeon.builder import GUARDED_DOOR, RANDOM_COUNT, build_room
from pipcade.games.dungeon.levels import COLUMNS, STRENGTHS
from pipcade.games.dungeon.state import BOMB, LOOSE, SHIELDED, STONE

seeds, numbers = st.integers(0, 2**30 - 1), st.integers(1, 40)
any_options = st.sampled_from([(), (RANDOM_COUNT,), (GUARDED_DOOR,), (RANDOM_COUNT, GUARDED_DOOR)])


def rooms(number=1, options=(GUARDED_DOOR,), count=100):
    return [build_room(seed, number, options) for seed in range(count)]


def row_counts(room):
    return tuple(sum(block.row == row for block in room.blocks) for row in (0, 1))


@given(seeds, numbers, any_options)
def test_blocks_stand_in_the_top_two_rows_and_never_overlap(seed, number, options):
    room = build_room(seed, number, options)
    cells = {(block.column, block.row) for block in room.blocks}
    assert len(cells) == len(room.blocks) == sum(row_counts(room))
    assert all(0 <= column < COLUMNS for column, _ in cells)
    assert 0 <= room.door <= COLUMNS - room.plan.path
    assert all(block.hits == block.strength in STRENGTHS for block in room.blocks)
    for block in room.blocks:
        assert not (block.kind == LOOSE and (block.column, block.row + 1) in cells)


@given(seeds, numbers, st.sampled_from([(), (GUARDED_DOOR,)]))
def test_there_are_six_blocks_in_the_top_row_and_five_in_the_second(seed, number, options):
    assert row_counts(build_room(seed, number, options)) == (6, 5)


def test_blocks_and_the_door_can_be_anywhere():
    assert {room.door for room in rooms()} == set(range(COLUMNS))
    assert len({frozenset((b.column, b.row) for b in room.blocks) for room in rooms()}) > 90


def test_a_setting_makes_the_number_of_blocks_random_in_both_rows():
    counts = [row_counts(room) for room in rooms(options=(RANDOM_COUNT,))]
    assert {top for top, _ in counts} == {second for _, second in counts} == set(range(2, 9))


@settings(max_examples=200)
@given(seeds, numbers, st.sampled_from([(GUARDED_DOOR,), (RANDOM_COUNT, GUARDED_DOOR)]))
def test_a_guarded_door_has_two_blocks_or_more_in_front_of_it(seed, number, options):
    assert build_room(seed, number, options).blocks_in_path() >= 2


def test_an_unguarded_door_may_have_none():
    assert {room.blocks_in_path() for room in rooms(options=())} == {0, 1, 2}


def test_new_ideas_come_one_room_at_a_time():
    def first(has):
        return next(n for n in range(1, 13) if any(map(has, rooms(n, count=10))))

    assert {block.kind for room in rooms() for block in room.blocks} == {STONE}
    assert first(lambda room: any(block.relic for block in room.blocks)) == 2
    assert first(lambda room: room.plan.heat) == 3
    assert first(lambda room: room.plan.path == 3) == 6
    for kind, number in ((LOOSE, 4), (BOMB, 5), (SHIELDED, 7)):
        assert first(lambda room, kind=kind: any(b.kind == kind for b in room.blocks)) == number


@given(seeds, st.integers(2, 20))
def test_relics_sit_off_the_path(seed, number):
    room = build_room(seed, number, (GUARDED_DOOR,))
    relics = [block for block in room.blocks if block.relic]
    assert relics
    assert not any(room.in_path(block.column) for block in relics)


def test_endless_rooms_keep_getting_tougher():
    def work(number):
        return sum(b.hits for room in rooms(number) for b in room.blocks if room.in_path(b.column))

    assert work(12) < work(13) < work(20)
