"""Draws the screen that the flow is on, and leaves out what the page already has."""

from typing import Any

from ..engine.frame import effects_of, frame_of
from .flow import COUNT_TICKS, MENUS, Flow

_NOT_IN_DEMOS = ("sound", "announce", "flash", "shake", "freeze")


class Presenter:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._parts: list[Any] = []
        self._hud: Any = None
        self._extras: Any = None

    def picture(self) -> dict[str, Any]:
        flow = self._flow
        view, run = flow.view, flow.view.run
        screen = flow.paused_from if flow.screen == "paused" else flow.screen
        effects = effects_of(flow.effects)[:]
        effects_of(flow.effects).clear()
        if screen in MENUS:
            effects = [effect for effect in effects if effect[0] not in _NOT_IN_DEMOS]
            screen = (run.outcome or "playing") if run.recorded_ticks else "title"
        elif flow.result and not run.state.outcome:
            screen = "playing"  # the rules did not end this run, so its scene has no ending
        pen = flow.intro_pen if screen == "intro" else flow.pen(screen)
        ghost = [] if screen == "intro" else view.draw(pen, self._parts)
        if screen == "countdown":
            pen.shift(0, 0)
            beat, along = divmod(max(0, view.clock - 1), COUNT_TICKS)
            width, height = run.game.size
            pen.sprite("countdown", width // 2, height // 2 - max(0, 4 - along) * 3, beat)
        frame = frame_of(pen)
        update: dict[str, Any] = {"marks": frame.marks, "clock": view.clock}
        if frame.hud != self._hud:
            update["hud"] = self._hud = frame.hud
        if frame.extras != self._extras:
            update["extras"] = self._extras = frame.extras
        if frame.camera:
            update["camera"] = frame.camera
        if ghost:
            update["ghost"] = ghost
        if effects:
            update["effects"] = effects
        if flow.controls.cursor and screen == "playing":
            update["cursor"] = flow.controls.cursor
        return update
