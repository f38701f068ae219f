"""The hall of fame, and every result as CSV."""

import csv
import io
from datetime import datetime
from typing import Any

from ..replay.modes import split_key
from .store import Store

CUPS, RUNS_A_LEVEL = 30, 10
_NAMED = "JOIN players ON players.room = {0}.room AND players.id = {0}.player"
_COLUMNS = "time cup round game mode level place name score points speed link"
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # with their wide forms


def hall_of_fame(store: Store) -> dict[str, Any]:
    winners = f"""
        SELECT name, look, points, ended FROM podiums {_NAMED.format("podiums")}
        WHERE place = 1 AND points > 0 ORDER BY ended DESC, player LIMIT {CUPS}"""
    runs = f"""
        SELECT key, level, name, look, score, speed, ended, run FROM (
            SELECT *, row_number() OVER (PARTITION BY key, level ORDER BY score DESC, ended) AS nth
            FROM results WHERE score > 0) AS best {_NAMED.format("best")}
        WHERE nth <= {RUNS_A_LEVEL} ORDER BY key, level, nth"""
    return {"winners": store.rows(winners), "runs": store.rows(runs)}


def as_csv(store: Store, site: str) -> str:
    """A row for each player in each round. Links open on the arcade at `site`."""
    out = io.StringIO()
    out.write("\ufeff")  # or Excel reads it in the system's old code page
    table = csv.DictWriter(out, _COLUMNS.split(), extrasaction="ignore")
    table.writeheader()
    # A cup's rounds have consecutive serial numbers.
    for row in store.rows(f"""
        SELECT *, dense_rank() OVER (ORDER BY results.room, serial - round) AS cup
        FROM results {_NAMED.format("results")} ORDER BY results.room, serial, place, player"""):
        game, mode = split_key(row["key"])
        page = f"{site}{game}/index.html{'?mode=' + mode if mode else ''}"
        written = {
            "time": f"{datetime.fromtimestamp(row['ended'] / 1000):%Y-%m-%d %H:%M}",
            "name": "'" * row["name"].startswith(_FORMULA_SIGNS) + row["name"],
            "link": row["run"] and f"{page}#run={row['run']}",
        }
        table.writerow(row | written | {"game": game, "mode": mode})
    return out.getvalue()
