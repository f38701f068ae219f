"""Writes what Python takes and sends as TypeScript, for tsc to hold against the page's types."""

import inspect
import json
import subprocess
import typing

import pytest

from pipcade.check.parity import find_node
from pipcade.engine import ACTION, RIGHT, Effects, Pen
from pipcade.engine.frame import effects_of, frame_of
from pipcade.party import messages
from pipcade.rounds import rules, seating
from pipcade.rounds.cup import Cup, Entry, Round
from pipcade.rounds.scene import scene_of
from pipcade.runtime.device import Device
from tests.commands import ROOT
from tests.runtime.toy import Tab

WEB = ROOT / "web"
RUNTIME = (WEB / "src/runtime").as_posix()
TYPES = {int: "number", str: "string", bool: "boolean", None: "void"}
HEADING = f"""
import type {{ Command, Effect, Mark, Update }} from "{RUNTIME}/protocol";
import type {{ Device }} from "{RUNTIME}/../storage/device";
type Name<Call> = Call extends [infer First, ...unknown[]] ? First : never;
type Same<A, B> = [A, B] extends [B, A] ? true : false;
"""


def methods(owner):
    return {name: one for name, one in vars(owner).items() if callable(one) and name[0] != "_"}


def parameters(function):
    found = inspect.signature(function).parameters.values()
    return {one.name: one.annotation for one in found if one.name != "self"}


def sample(hint):
    if typing.get_origin(hint) is tuple:
        return tuple(sample(item) for item in hint.__args__ if item is not ...)
    return {str: "a", bool: True}.get(hint, 1)


def call_all(tool):
    for name, method in methods(type(tool)).items():
        if name != "steady":
            method(tool, **{name: sample(hint) for name, hint in parameters(method).items()})
    return tool


def names(calls):
    return " | ".join(sorted({json.dumps(call[0]) for call in calls}))


def commands():
    taken = [
        f"[{', '.join([json.dumps(name), *(TYPES[hint] for hint in parameters(action).values())])}]"
        for name, action in Tab().host.commands.items()
    ]
    return f"export const commands: Same<Command, {' | '.join(taken)}> = true;"


def scene():
    frame, effects = frame_of(call_all(Pen())), effects_of(call_all(Effects()))
    update = vars(frame) | {"effects": effects}
    return f"""
    export const scene: Update = {json.dumps(update)};
    export const marks: Same<Name<Mark>, {names(frame.marks)} | "steady"> = true;
    export const effects: Same<Name<Effect>, {names(effects)} | "hush" | "wipe"> = true;
    """


def updates():
    tab = Tab(date="2031-03-09").score(2)
    link = "#run=" + tab.page.result["run"]
    tab.send("open", link).send("open", link[:-3]).send("beat").press(RIGHT, ACTION)
    tab.send("play_daily", "2040-01-01")
    return f"export const updates: Update[] = {json.dumps(tab.updates)};"


def device():
    members = [
        f"{name}: ({', '.join(f'{key}: {TYPES[hint]}' for key, hint in parameters(one).items())})"
        f" => {TYPES[one.__annotations__['return']]}"
        for name, one in methods(Device).items()
    ]
    return f"export const device: Same<Device, {{ {'; '.join(members)} }}> = true;"


def complaints(folder, source):
    (folder / "python.ts").write_text(HEADING + source)
    settings = {"extends": str(WEB / "tsconfig.json"), "include": ["python.ts"]}
    (folder / "tsconfig.json").write_text(json.dumps(settings))
    tsc = [find_node(), WEB / "node_modules/typescript/bin/tsc", "-p", folder]
    return subprocess.run(tsc, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


@pytest.fixture(scope="module")
def source():
    return "\n".join([commands(), scene(), updates(), device()])


def test_both_sides_agree(source, tmp_path):
    assert complaints(tmp_path, source) == ""


@pytest.mark.parametrize(
    ("ours", "drifted"),
    [('["tap", number, number]', '["tap", number]'), ('"glow"', '"gleam"'), ('"shut"', '"closed"')],
)
def test_a_change_on_one_side_is_caught(source, ours, drifted, tmp_path):
    assert "error TS" in complaints(tmp_path, source.replace(ours, drifted))


def test_a_partys_pages_and_its_server_agree(tmp_path):
    cup = rules.start(seating.join(Cup((Round("a", 1, 60),)), "Al"), 1, 0)
    cup = rules.record(rules.move_on(cup, 0), Entry(1, 5, 5, 100, ""))
    kinds = [
        json.dumps(kind)
        for model in typing.get_args(messages.Message)
        for kind in typing.get_args(model.model_fields["type"].annotation)
    ]
    source = f"""
    import type {{ Hello, Sent }} from "{RUNTIME}/../party/messages";
    import type {{ Scene }} from "{RUNTIME}/../rounds/scene";
    export const scene: Scene = {json.dumps(scene_of(cup, {}, 0))};
    export const sent: Same<(Hello | Sent)["type"], {" | ".join(kinds)}> = true;
    export type Used = [Command, Effect, Mark, Update, Device, Name<0>];
    """
    assert complaints(tmp_path, source) == ""
