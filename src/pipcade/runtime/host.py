"""The engine's side of the page: commands come in, and one update a frame goes out, as JSON.

web/src/runtime/protocol.ts is the other side, and tests/runtime/test_protocol.py holds them alike.
"""

import json
from typing import Any

from ..engine import TICKS_PER_SECOND, WON, clamp, to_plain
from ..engine.states import state_hash
from ..replay.daily import date_of
from ..replay.link import OtherGameError, ReplayError, encode
from ..replay.modes import as_mode, mode_of, split_key
from ..replay.versions import import_game
from .device import Device
from .flow import MENUS, Flow
from .presenter import Presenter

_FLOW_COMMANDS = (
    "visit open take_up instructions start again home pause resume refresh play_level play_daily"
    " watch stop beat race press tap"
)
_AT_STAKE_TICKS = 10 * TICKS_PER_SECOND  # a run this long is progress, even with no score yet


class Host:
    def __init__(self, package: str, device: Device, arcade: str) -> None:
        given, game = json.loads(arcade), import_game(package)
        if ":" in given["key"]:
            game = as_mode(game, given["key"], given["modes"], given["daily_modes"])
        self.flow = flow = Flow(game, package, device, given["demos"])
        self._presenter = Presenter(flow)
        self._known: list[str] = given["keys"]
        self._shown: tuple[Any, ...] = ()
        self._refusal: dict[str, Any] = {}
        self.commands = {name: getattr(flow, name) for name in _FLOW_COMMANDS.split()}
        self.commands |= {"release": flow.controls.release, "settings": self._settings}

    def frame(self, ticks: int, commands: str) -> str:
        flow = self.flow
        for command in json.loads(commands) if commands else ():
            self._attempt(self.commands[command[0]], command[1:])
        if flow.screen == "loading":
            self._attempt(flow.check, ())
        for _ in range(ticks):
            flow.tick()
        loading, run = flow.screen == "loading", flow.view.run
        update = {} if loading else self._presenter.picture()
        if loading or flow.watching:
            update["progress"] = 100 * run.tick // max(1, run.recorded_ticks)
        # One demo following another is no news, and must not move the focus.
        view = None if flow.screen in MENUS else flow.view
        shown = (flow.screen, view, flow.shut_for > 0, flow.selection.level, flow.selection.day)
        if shown != self._shown:
            self._shown = shown
            update["page"] = self._page()
        if flow.notices:
            update["notices"], flow.notices = flow.notices, []
        if self._refusal:
            update, self._refusal = update | self._refusal, {}
        return json.dumps(update, separators=(",", ":"))

    def snapshot(self) -> str:
        flow = self.flow
        run = None if flow.screen in MENUS or flow.screen == "loading" else flow.view.run
        return json.dumps(
            {
                "screen": flow.screen,
                "mode": mode_of(flow.game),
                "tick": run.tick if run else 0,
                "level": run.level if run else flow.selection.level,
                "score": run.state.score if run else 0,
                "hash": state_hash(run.state) if run else None,
                "state": to_plain(run.state) if run else None,
            }
        )

    def run_id(self) -> str:
        """Of the player's own run, if one is in hand: for the page to ask after an error."""
        return self.flow.recorder.id

    def call(self, name: str, arguments: str) -> str:
        """One of the game's exports, apart from the run being played."""
        exports = self.flow.game.exports
        assert exports
        return json.dumps(to_plain(exports[1][name](*json.loads(arguments))))

    def _page(self) -> dict[str, Any]:
        flow, game, run = self.flow, self.flow.game, self.flow.view.run
        menu, own, selection = flow.screen in MENUS, not flow.watching, flow.selection
        level = selection.level if menu else run.setup.level
        day = selection.day if own else selection.true_day(run)
        more = flow.screen == WON and own and not (game.level_of or day)
        progress = run.state.score or run.level > level or run.tick >= _AT_STAKE_TICKS
        return {
            "screen": flow.screen,
            "watching": flow.watching,
            "shut": flow.shut_for > 0,
            "id": flow.recorder.id,
            "level": level,
            "current_level": level if menu else run.level,
            "at_stake": bool(flow.recorder.id and progress),
            "checkpoint": bool(own and flow.result and selection.checkpoint_after(run)),
            "seed": None if menu else run.setup.seed,
            "date": date_of(day) if day else "",
            "rival": selection.rival[1] if selection.rival and own else None,
            "next": level + 1 if more and level < len(game.levels) else 0,
            "result": flow.result,
        }

    def _attempt(self, action: Any, arguments: Any) -> None:
        try:
            action(*arguments)
        except OtherGameError as other:
            key = other.replay.game
            if key in self._known:
                self._refusal = {"elsewhere": (key, encode(other.replay))}
            else:
                known = split_key(key)[0] in self._known
                self._refusal = {"refusal": str(OtherGameError(other.replay, known))}
        except ReplayError as refusal:
            self._refusal = {"refusal": str(refusal)}

    def _settings(self, calm: bool, speed: int) -> None:
        self.flow.calm, self.flow.recorder.speed = calm, clamp(speed, 50, 100)
