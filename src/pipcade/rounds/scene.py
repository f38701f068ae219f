"""A cup as the screens show it. web/src/rounds/scene.ts has the type."""

from typing import Any

from ..engine import to_plain
from . import rules
from .cup import Cup, Entry
from .points import places, points


def scene_of(cup: Cup, in_play: dict[int, Entry], now: int) -> dict[str, Any]:
    """Runs that are still `in_play` count as they stand. Times are from now: clocks may differ."""
    best = {entry.player: entry for entry in cup.entries}
    scores = rules.scores(cup)
    for player, entry in in_play.items():
        if player in scores and entry.score > scores[player]:
            best[player], scores[player] = entry, entry.score
    totals = {player.id: 0 for player in cup.players}
    totals.update({total.player: total.points for total in cup.totals})
    place, rank = places(scores), places(totals)
    leader = rules.leader(cup)
    return {
        "phase": cup.phase,
        "serial": cup.serial,
        "plan": to_plain(cup.plan),
        "number": cup.number,
        "seed": cup.seed,
        "wait": 0 if cup.held is not None else max(0, cup.starts - now),
        "left": rules.left(cup, now),
        "paused": cup.held is not None,
        "locked": cup.locked,
        "slow": cup.slow,
        "void": cup.void,
        "count": len(cup.players),
        "leader": to_plain(leader),
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "look": player.look,
                "score": scores[player.id],
                "speed": best[player.id].speed if player.id in best else 100,
                "place": place[player.id],
                "gain": points(place[player.id], scores[player.id]),
                "points": totals[player.id],
                "rank": rank[player.id],
            }
            for player in cup.players
        ],
    }
