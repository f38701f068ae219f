import csv
import subprocess
from pathlib import Path

import trustme

from pipcade.check.parity import find_node
from pipcade.engine import Setup
from pipcade.headless import loader, players
from pipcade.headless.stepper import Stepper
from tests import commands
from tests.browser.driver import DESKTOP, PHONE, SMALL_WINDOW
from tests.browser.partying import screen_at
from tests.party.guests import CLICKER
from tests.party.hosting import Server

WRONG_CLOCK = "Date.now = () => 1e12"
# Listens in on what the server says.
SPY = """const parse = JSON.parse;
  JSON.parse = (text) => {
    const value = parse(text);
    window.seed = value?.scene?.seed ?? window.seed;
    if (value?.type) (window.heard ??= []).push(value.type);
    return value;
  }"""


def join(visit, server, name, **options):
    visitor = visit(server.site, size=PHONE, has_touch=True, **options)
    phone = screen_at(visitor, server.join_address)
    phone.visitor = visitor
    phone.page.get_by_label("Name").fill(name)
    phone.button("Join").dblclick()
    return phone.shows("#own-name", name)


def choose(big, *games):
    big.click("Choose games")
    while big.page.locator("#plan-rows li").count() > len(games):
        big.click("Remove round 1")
    for number, game in enumerate(games, 1):
        big.page.get_by_label(f"Game of round {number}").select_option(game)
        big.page.get_by_label(f"Length of round {number}").select_option("60")
    assert big.faults() == []
    big.click("Close")


def count_down(server, big, phones):
    big.shows("#brief").loaded().button("Start now").dblclick()
    for screen in (big, *phones):
        screen.loaded().shows("#banner", "3")
    for screen in (big, *phones):
        screen.skip(2.9)
        screen.frames(6)
    server.wait(3 + 25)


def tap(phone, *buttons):
    for name in buttons:
        phone.page.frame_locator("iframe").get_by_role("button", name=name).last.tap()
        phone.frames(4)


def test_a_whole_cup_through_reloads_a_late_arrival_and_a_killed_server(visit, tmp_path):
    with Server(tmp_path, CLICKER) as server:
        hall = visit(server.site, size=DESKTOP, accept_downloads=True)
        big = screen_at(hall, server.host_address).shows("#code", server.code)
        assert server.secret not in big.page.url + big.page.content()
        asha = join(visit, server, "Asha", init=SPY + ";" + WRONG_CLOCK)
        other = join(visit, server, "Asha").shows("#own-name", "Asha 2")
        big.shows("#count", "2 players")
        assert big.faults() + asha.faults() == []

        asha.page.get_by_role("button", name="Clicker").tap()
        asha.loaded().frames(2)
        tap(asha, "Score")
        assert asha.snapshot()["score"] == 1  # practice, which counts for nothing
        choose(big, "toro", "clicker")
        big.shows("#rounds li:nth-child(2) [alt=Clicker]").click("Start")

        # Toro, by keys. Asha reloads on her way across, and goes on from where she was.
        asha.shows("#brief", "60 seconds")
        count_down(server, big, [asha, other])
        toro = loader.load("toro")
        seed = asha.page.evaluate("seed")
        assert asha.snapshot()["state"] == other.snapshot()["state"]
        bot, stepper = toro.part("bot"), Stepper(toro.game, Setup(seed))
        stepper.play(players.idler, asha.snapshot()["tick"])
        run = stepper.play(players.simulated(bot, players.FAIR, 1))
        half = asha.play(run, until=run.tick // 2)
        asha.page.reload()
        assert asha.loaded().shows("#go").snapshot() == half
        asha.click("Go")
        asha.frames(1, 0)
        assert asha.play(run)["score"] == run.state.score > 0
        server.wait(1)
        big.shows("#standings li[data-place='1']", f"{run.state.score:,}")
        asha.shows("#own-place", "1st of 2")
        assert big.faults() == []

        big.page.reload()
        big.shows("#standings li[data-place='1']", "Asha")
        server.wait(35)
        big.shows("#banner", "Time!")
        asha.shows("#banner", "Time!")
        server.wait(1.2)
        big.shows("#table-heading", "Results").loaded().shows(".named", "Asha")
        big.ticks(run.tick + 4)
        assert big.snapshot()["score"] == run.state.score  # the winning run, replayed
        asha.shows("#earned", "+100")
        assert big.faults() + asha.faults() == []
        big.click("Next")

        # Clicker, by touch. A third player comes late, and the server dies in the middle.
        count_down(server, big, [asha, other])
        tap(asha, "Score", "End")
        tap(other, "Score", "Score", "End")
        server.wait(1)
        big.shows("#standings li[data-place='1']", "Asha 2")
        late = join(visit, server, "=<i>Cy</i>").loaded().shows("#go")
        late.click("Go")
        late.frames(1, 0)
        server.kill()
        late.shows("#offline")
        tap(late, "Score", "Score", "Score", "End")
        other.ticks(40)
        tap(other, "Try again", "Score")
        assert other.snapshot()["score"] == 1
        server.start()
        for phone in (asha, other, late):
            phone.page.wait_for_selector("#offline", state="hidden")
        server.wait(1)
        tap(other, "Score", "Score", "Score")  # still in play at the bell, with 4
        big.shows("#reminder", server.code).click("End round")
        other.shows("#banner", "Time!")
        server.wait(1.2)
        big.shows("#table-heading", "Results").click("Next")

        big.shows("#champion", "Asha")
        assert big.rows("#podium li") == [
            ["Asha", "1st", "170", "points"],
            ["Asha", "2", "2nd", "100", "points"],
            ["=<i>Cy</i>", "3rd", "80", "points"],
        ]
        asha.shows("#verdict", "Champion!")
        assert big.faults() + asha.faults() == []
        assert asha.saved() is None

        big.click("Hall of fame")
        big.shows("#fame section", "Cup winners")
        assert [row[-2] for row in big.rows("#fame section:nth-child(2) li")] == ["4", "3", "1"]
        with big.page.expect_download() as download:
            big.click("Download CSV")
        with Path(download.value.path()).open(encoding="utf-8-sig") as file:
            rows = [(row["game"], row["name"], row["score"]) for row in csv.DictReader(file)]
        assert rows == [
            ("toro", "Asha", str(run.state.score)),
            ("toro", "Asha 2", "0"),
            ("clicker", "Asha 2", "4"),
            ("clicker", "'=<i>Cy</i>", "3"),
            ("clicker", "Asha", "1"),
        ]
        link = big.page.get_by_role("link", name="Watch Asha").last.get_attribute("href")
        assert hall.goto(server.site + link).snapshot()["score"] == run.state.score
        big.click("Close")
        big.click("Play again")
        big.shows("#count", "3 players")

        second_tab = screen_at(asha.visitor, server.site).shows("#own-name", "Asha")
        asha.shows("#trouble", "another tab")
        second_tab.shows("#welcome")
        for visitor in (hall, asha.visitor, other.visitor, late.visitor):
            visitor.problems[:] = [p for p in visitor.problems if "WebSocket" not in p]


def test_behind_a_proxy_with_tls_and_a_sub_path(visit, tmp_path):
    pem = tmp_path / "tls.pem"
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    command = [find_node(), commands.ROOT / "web/tools/reverse-proxy.mjs", pem]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as proxy:
        url = f"https://127.0.0.1:{int(proxy.stdout.readline())}/class/7b"
        with Server(tmp_path, CLICKER, url=url) as server:
            print(server.port, file=proxy.stdin, flush=True)
            proxy.stdout.readline()
            hall = visit(server.site, ignore_https_errors=True)
            big = screen_at(hall, server.host_address).shows("#address", f"{url}/join")
            phone = join(visit, server, "Far", ignore_https_errors=True)
            choose(big, "clicker")
            big.shows("#rounds li:only-child [alt=Clicker]").click("Start")
            count_down(server, big, [phone])
            tap(phone, "Score", "Score")
            phone.ticks(30)
            server.wait(1)
            big.shows(".named figcaption b", "2").ticks(60)
            assert big.snapshot()["score"] == 2  # on the live board
            for screen in (big, phone):
                screen.page.close()


def test_each_example_plays_a_round_and_an_endless_loop_costs_only_its_try(visit, tmp_path):
    examples = sorted((commands.ROOT / "examples").glob("*/"))
    with Server(tmp_path, CLICKER, *examples) as server:
        big = screen_at(visit(server.site, size=SMALL_WINDOW), server.host_address).shows("#code")
        phone = join(visit, server, "Kit", init=SPY)
        choose(big, "clicker", *(folder.name for folder in examples))
        big.shows("#rounds li:nth-child(4)").click("Start")
        count_down(server, big, [phone])
        tap(phone, "Hang")
        assert "code failed" in phone.seats()[0].inner_text(".verdict")
        big.click("Skip round")
        for folder in examples:
            phone.shows(f"#brief-logo [src^={folder.name}]")
            count_down(server, big, [phone])
            for _ in range(12):
                phone.page.touchscreen.tap(195, 300)
                phone.page.keyboard.press("Space")
                phone.ticks(24)
            played = phone.snapshot()
            big.click("End round")
            phone.shows("#banner", "Time!")
            server.wait(1.2)
            phone.shows("#earned")
            heard = phone.page.evaluate("heard.splice(0)")
            assert "receipt" in heard and "refused" not in heard
            [row] = big.shows("#table-heading", "Results").rows("#standings li")
            assert int(row[2]) >= played["score"]
            big.click("Next")
        assert "points" in big.shows("#podium li").text("#podium")
        for screen in (big, phone):
            screen.page.close()
