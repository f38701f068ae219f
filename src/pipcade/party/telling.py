"""Sends each page its part of the scene: the big screen all of it, and a phone very little."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..rounds.cup import PODIUM
from .client import Client

HEARTBEAT_MS = 4_000  # a page that hears nothing for longer knows that its socket is dead
LEADERS = 3  # shown on a phone, beside its own player
_CLOCK = {"left": 0, "wait": 0}  # pages count these down for themselves


def show(
    scene: dict[str, Any],
    door: dict[str, Any],
    hosts: Iterable[Client],
    phones: Mapping[int, Client],
    now: int,
) -> None:
    for host in hosts:
        _send(host, scene | door, now)
    players = {player["id"]: player for player in scene["players"]}
    order = "rank" if scene["phase"] == PODIUM else "place"
    leaders = sorted(players, key=lambda player: players[player][order])[:LEADERS]
    for own, phone in phones.items():
        few = [players[player] for player in dict.fromkeys([*leaders, own])]
        _send(phone, scene | {"players": few}, now)


def _send(client: Client, scene: dict[str, Any], now: int) -> None:
    # The leader's run is the one large thing, so it goes only when it is new.
    leader = scene["leader"]
    run = leader["run"] if leader else ""
    if run != client.ghost:
        client.ghost = run
        client.tell("ghost", "ghost", run=run)
    scene = scene | {"leader": leader and leader | {"run": ""}}
    if scene | _CLOCK != client.seen or not 0 <= now - client.seen_at < HEARTBEAT_MS:
        client.seen, client.seen_at = scene | _CLOCK, now
        client.tell("scene", "scene", scene=scene)
