"""Guns to choose, upgrades, the shop, the ending and the harder descents."""

from dataclasses import replace

from pipcade.engine import ACTION, LEFT, RIGHT, UP
from pipcade.games.dungeon.depths import floors, gear
from pipcade.games.dungeon.depths.game import GAME
from pipcade.games.dungeon.depths.state import ARMING, ENDING
from pipcade.games.dungeon.game import GAME as TEMPLE
from pipcade.games.dungeon.levels import DROP_EVERY, LEAVING_TICKS
from pipcade.games.dungeon.state import PLAYING, UPGRADING
from pipcade.replay.daily import daily_key
from tests.games.dungeon.depths.staging import (
    begin,
    entered,
    hold,
    said,
    staged,
    through,
    until,
    wait,
)


def take(state, card):
    while (way := state.choice.cards.index(card) - state.choice.selected) != 0:
        state = hold(state, RIGHT if way > 0 else LEFT)
    return hold(wait(state, 30), ACTION)


def past_guardian(number, **kit):
    state = entered(number, **kit)
    state = replace(state, blocks=(None,) * 27, roof=replace(state.roof, notch=4))
    return wait(until(hold(state, ACTION), lambda s: s.phase != PLAYING, UP), LEAVING_TICKS)


def ending(**kit):
    return until(past_guardian(floors.LAST_ROOM, **kit), lambda state: state.choice)


def test_a_run_starts_with_a_choice_of_gun_and_no_clock():
    for gun in gear.GUNS:
        state = take(wait(begin(), 2000), gun)
        assert (state.kit.gun, state.phase, state.bolts) == (gun, PLAYING, ())
        assert state.roof.drop_at - state.tick == DROP_EVERY


def test_a_deeper_start_is_owed_upgrades():
    state = take(begin(level=3), "heavy")
    while state.choice:
        state = take(state, state.choice.cards[0])
    assert (len(set(state.kit.upgrades)), state.room.number, GAME.level_of(state)) == (6, 17, 3)


def test_an_offer_is_three_new_upgrades_with_one_for_the_gun():
    for count in range(9):
        held = gear.UPGRADES[:count]
        state = through("upgrade", number=1 + count % 6, upgrades=held)
        cards = set(state.choice.cards)
        assert len(cards - set(held)) == 3 and cards & set(gear.ARMS)
    assert through("upgrade", upgrades=gear.UPGRADES).phase == PLAYING


def test_a_trial_pays_an_upgrade_and_double_relics_when_it_is_left():
    trial = through("trial")
    assert (trial.phase, trial.room.behind) == (PLAYING, "trial")
    cleared = staged(at=0, prize="hoard", shut=False)
    relic = replace(next(block for block in trial.blocks if block), column=0, row=2, hits=1)
    blocks = cleared.blocks[:18] + (replace(relic, relic=True, kind="stone"),) + (None,) * 8
    cleared = replace(cleared, blocks=blocks, room=replace(cleared.room, behind="trial"))
    state = wait(until(hold(cleared, ACTION), lambda s: s.phase != PLAYING, UP), LEAVING_TICKS)
    assert (state.phase, state.kit.purse) == (UPGRADING, 2)


def test_a_rest_and_a_fallen_guardian_raise_the_ceiling_all_the_way():
    state = wait(through("rest", notch=4), floors.RESTING_TICKS)
    assert (state.phase, state.roof.notch) == (PLAYING, 0)
    assert state.roof.drop_at - state.tick == DROP_EVERY
    state = past_guardian(8)
    assert (state.phase, state.roof.notch, GAME.level_of(state)) == (UPGRADING, 0, 2)


def test_the_shop_takes_score_for_one_upgrade_and_the_winch():
    shop = through("shop", notch=4, purse=30)
    ware = shop.choice.cards[1]
    bought = take(shop, ware)
    assert (bought.kit.upgrades, bought.choice.cards) == ((ware,), ("winch", "leave"))
    assert shop.score - bought.score == gear.UPGRADE_PRICE * gear.RELIC_POINTS
    winched = take(bought, "winch")
    assert (winched.roof.notch, winched.kit.purse) == (2, 10)
    assert take(winched, "leave").phase == hold(shop, UP).phase == PLAYING


def test_the_shop_names_its_price_and_gives_no_credit():
    shop = through("shop", purse=gear.UPGRADE_PRICE - 1)
    assert f"{gear.UPGRADE_PRICE} relics" in said(shop)
    assert "winch" not in shop.choice.cards  # the ceiling is high
    refused = take(shop, shop.choice.cards[0])
    assert refused.kit == shop.kit
    assert refused.talk.news != shop.talk.news


def test_the_last_guardian_leads_to_the_ending_and_a_win():
    state = past_guardian(floors.LAST_ROOM, purse=100)
    assert (state.phase, said(state)[:4], GAME.leave(state).outcome) == (ENDING, "NAN:", "won")
    assert GAME.leave(entered(floors.LAST_ROOM)).outcome == ""
    home = take(ending(purse=100), "home")
    assert (home.outcome, GAME.result(home).awards) == ("won", (True, True, False))


def test_each_further_descent_adds_a_curse_and_keeps_the_score_and_the_win():
    won = ending(purse=7, upgrades=("arc",))
    again = take(won, "deeper")
    assert (again.phase, again.room.number, again.kit.upgrades) == (ARMING, 1, ())
    assert (again.score, said(again)) == (won.score, "Descent 2: quicker attacks.")
    assert until(take(again, "quick"), lambda state: state.outcome).outcome == "won"
    last = ending(descent=len(gear.CURSES))
    assert (last.choice.cards, GAME.result(last).awards[2]) == (("home",), True)


def test_the_four_curses():
    def second_attack(descent):
        return until(entered(17, descent=descent), lambda state: state.room.attacks == 2).tick

    assert second_attack(1) < second_attack(0)
    hits = [sum(b.hits for b in entered(8, descent=n).blocks if b) for n in (0, 1, 2)]
    assert hits[0] == hits[1] < hits[2]
    assert [entered(2, descent=n).room.plan.twist for n in (2, 3)] == ["", floors.DARK]
    assert [through("onward", notch=1, descent=n).roof.notch for n in (3, 4)] == [0, 1]


def test_a_winner_is_told_how_to_start_on_a_harder_descent_which_is_not_yet_a_win():
    assert "{up}" not in said(begin())
    assert "{up}" in said(begin(), totals={"descents": 1})
    assert hold(begin(), UP, 20).kit.descent == 0
    harder = hold(begin(), UP, 300)
    assert (harder.kit.descent, hold(harder, UP, 60).kit.descent) == (1, 2)
    assert until(take(harder, "quick"), lambda state: state.outcome).outcome == "lost"


def test_the_daily_challenge_moves_to_the_depths_in_2027():
    assert [daily_key(TEMPLE, day) for day in (20261231, 20270101)] == ["dungeon", "dungeon:depths"]
