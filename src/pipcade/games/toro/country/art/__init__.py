"""The open country's pictures. Frames that go by region are in the order of rows.py."""

from pipcade.art import Picture, Sprite

from . import beasts, buildings, calves, cowboy, decks, floors, plants, props, skies, trains, wagons

SPRITES: dict[str, Picture | Sprite] = {}
for _part in (
    skies,
    floors,
    decks,
    plants,
    buildings,
    props,
    beasts,
    wagons,
    trains,
    calves,
    cowboy,
):
    SPRITES.update(_part.SPRITES)
