import asyncio
import json

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from pipcade.party import limits, messages
from pipcade.party.client import Client
from pipcade.rounds.seating import RefusedError
from tests.party.guests import clicks, table


def test_only_the_secret_gives_control_and_players_never_hear_it_or_a_token(party):
    seed, ann, bob = party.play("Ann", "Bob")
    assert ann.hand_in(clicks(seed, 2)) == ""
    for kind in ("lobby", "csv", "hall", "new_room"):
        assert ann.refusal(kind) == "Only the host can do that."
    assert "Only the host" in ann.refusal("remove", player=bob.id)
    assert "already joined" in ann.refusal("host", build=party.build, secret=party.server.secret)
    for guess in ("", "é", ann.token):
        assert party.page().host(guess)["cause"] == "secret"
    assert party.page().come_back(str(ann.id))["cause"] == "unseated"
    party.results()
    bob.phase("results")
    everything = json.dumps([page.heard for page in party.pages]) + party.server.log
    assert not any(kept in everything for kept in (party.server.secret, ann.token, bob.token))
    assert party.server.secret not in party.server.join_address


def test_the_host_can_rename_remove_lock_pause_and_go_away(party):
    seed, ann, bob = party.play("Ann", "Bob")
    party.host.send("rename", player=bob.id, name=" ann ").send("locked", on=True)
    assert "ann 2" in table(bob.until(lambda scene: scene["locked"]))
    assert "locked" in party.page().join(party.host.scene["code"], "Cy")["reason"]
    party.host.send("remove", player=bob.id)
    assert bob.hear("dismissed")["reason"] == "The host removed you."
    assert party.page().come_back(bob.token)["cause"] == "unseated"
    party.host.order("pause")
    assert ann.until(lambda scene: scene["paused"])["left"] == 30_000
    party.server.wait(500)
    party.host.order("resume").socket.close()
    assert ann.until(lambda scene: not scene["paused"])["left"] == 30_000
    assert ann.hand_in(clicks(seed, 2)) == ""
    party.server.wait(33)
    ann.send("done", serial=ann.phase("settling")["serial"])
    party.server.wait(1.2)
    assert table(ann.phase("results"), "points") == {"Ann": (100,)}


def test_a_bad_message_gets_its_cause_and_changes_nothing(party):
    ann, stranger = party.join("Ann"), party.page()
    before = party.host.until(lambda scene: scene["count"] == 1)
    padded = '{"type": "done", "serial": 0}'.ljust(limits.MESSAGE_LETTERS)
    ann.socket.send(padded)
    for text, cause in {
        padded + " ": "too big: the limit is 96 kB",
        b"\x00": "must be text",
        "{": "Invalid JSON",
        "[" * 5000: "Invalid JSON",
        '{"type": "dance"}': "malformed",
        '{"type": "done", "serial": "1"}': "done.serial",
        '{"type": "run", "serial": 1, "run": "x"}': "not for a round",
    }.items():
        ann.socket.send(text)
        assert cause in ann.hear("refused")["reason"]
    assert stranger.refusal("done", serial=1) == "Join the party first."
    assert "at its lobby" in party.host.order("skip").hear("refused")["reason"]
    assert "no longer in the room" in party.host.refusal("remove", player=10**9)
    party.reconnect()
    assert party.host.scene == before | {"left": 0}
    with pytest.raises(ConnectionClosed, match="too big"):
        stranger.socket.send("x" * (limits.FRAME_BYTES + 1))
        stranger.hear("refused")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@given(
    st.sampled_from(["join", "run", "plan", "rename", "watch", "next"]),
    st.dictionaries(
        st.sampled_from(["name", "player", "rounds", "serial", "run", "players"]), JSON
    ),
)
def test_any_json_is_a_message_or_a_short_refusal(kind, fields):
    try:
        assert messages.parse(json.dumps({"type": kind, **fields})).type == kind
    except RefusedError as error:
        assert len(str(error)) < 200


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoe\u0308 \t Li\n", "Zoë Li"),
        ("\u202eevil\x00", "evil"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" * 16, "x" * 16),
        ("x" * 17, None),
        (" \u200b\u200d ", None),
    ],
)
def test_a_name_is_tidied_or_refused(typed, name):
    text = json.dumps({"type": "rename", "player": 1, "name": typed})
    if name:
        assert messages.parse(text).name == name
    else:
        with pytest.raises(RefusedError, match="1 to 16 letters"):
            messages.parse(text)


def test_a_socket_from_another_site_or_another_build_is_turned_away(party):
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            party.page(origin=origin)
    old = party.page()
    old.build = "older"
    assert old.join(party.host.scene["code"], "Ann")["cause"] == "reload"


def test_a_class_behind_one_address_may_mistype_but_codes_cannot_be_guessed(party):
    code, ann = party.host.scene["code"], party.join("Ann")
    for _ in range(3):
        page = party.page()
        assert all("not this room's" in page.join("AAAA", "X")["reason"] for _ in range(33))
    assert party.page().join(f" {code.lower()}\n", "Bob")["type"] == "seated"
    assert "not this room's" in page.join("AAAA", "X")["reason"]
    assert "Too many wrong codes" in page.join(code, "X")["reason"]
    assert party.page().come_back(ann.token)["type"] == "seated"
    party.server.wait(1)
    assert page.join(code, "Cy")["type"] == "seated"


def test_a_flood_ends_its_own_socket_and_a_page_that_never_reads_delays_nobody(party):
    seed, ann, deaf, flood = party.play("Ann", "Deaf", "Flood")
    deaf.socket.recv_messages.pause()
    for _ in range(limits.MESSAGES.burst - 1):
        flood.send("done", serial=0)
    assert flood.hand_in(clicks(seed, 1)) == ""
    flood.send("done", serial=0)
    assert "20 a second" in flood.hear("dismissed")["reason"]
    assert ann.hand_in(clicks(seed, 2)) == ""
    assert table(party.results(), "score") == {"Ann": (2,), "Deaf": (0,), "Flood": (1,)}


def test_what_waits_for_a_slow_page_is_bounded():
    client = Client("")
    for number in range(10_000):
        client.tell("scene", "scene", number=number)
    assert json.loads(asyncio.run(client.next_text()))["number"] == 9999
    for _ in range(limits.WAITING_REPLIES):
        client.reply("receipt")
    assert not client.closed
    client.reply("receipt")
    assert client.closed


@pytest.mark.parametrize("path", ["", "join/", "Join", "join"])
def test_the_address_as_people_type_it_leads_to_the_form(party, path):
    page = httpx.get(f"{party.server.site}{path}?code=X", follow_redirects=True, trust_env=False)
    assert str(page.url) == f"{party.server.site}join?code=X" and 'id="form"' in page.text
