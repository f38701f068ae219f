"""Who is in a cup. Each function returns a new one, or raises RefusedError."""

from dataclasses import replace

from .cup import Cup, Player

MOST_PLAYERS = 200
LOOKS = 12 * 17  # colours and hats


class RefusedError(ValueError):
    """Nothing has changed. The text is written for whoever asked."""


def join(cup: Cup, name: str) -> Cup:
    """The newcomer is the last of the players."""
    if cup.locked:
        raise RefusedError("The host has locked this room.")
    if len(cup.players) >= MOST_PLAYERS:
        raise RefusedError(f"This room is full: it has {MOST_PLAYERS} seats.")
    worn = {player.look for player in cup.players}
    look = min(look for look in range(LOOKS) if look not in worn)
    player = Player(cup.joined + 1, _free_name(cup, name, 0), look)
    return replace(cup, players=cup.players + (player,), joined=player.id)


def rename(cup: Cup, player: int, name: str) -> Cup:
    renamed = replace(find(cup, player), name=_free_name(cup, name, player))
    return replace(cup, players=tuple(renamed if one.id == player else one for one in cup.players))


def remove(cup: Cup, player: int) -> Cup:
    find(cup, player)
    return replace(
        cup,
        players=tuple(one for one in cup.players if one.id != player),
        entries=tuple(one for one in cup.entries if one.player != player),
        totals=tuple(one for one in cup.totals if one.player != player),
    )


def find(cup: Cup, player: int) -> Player:
    for one in cup.players:
        if one.id == player:
            return one
    raise RefusedError("That player is no longer in the room.")


def _free_name(cup: Cup, wanted: str, owner: int) -> str:
    taken = [one.name.lower() for one in cup.players if one.id != owner]
    name, number = wanted, 1
    while name.lower() in taken:
        number += 1
        name = f"{wanted} {number}"
    return name
