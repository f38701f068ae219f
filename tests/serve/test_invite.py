import io

import ifaddr
import segno

from pipcade.serve import invite


def printed(monkeypatch, adapters, encoding="utf-8"):
    listed = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    out = io.TextIOWrapper(io.BytesIO(), encoding)
    invite.phones(7472, "toro/", out)
    return out.buffer.getvalue().decode(encoding).splitlines()


def test_the_real_network_comes_before_containers_and_loopback_is_left_out(monkeypatch):
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth0", "169.254.3.3"),
        ("wlan0", ("fe80::1", 0, 0)),
        ("wlan0", "192.168.1.20"),
    ]
    lines = printed(monkeypatch, adapters)
    assert lines[0].endswith("open http://192.168.1.20:7472/toro/")
    assert lines[-1] == "If that fails, try http://172.17.0.1:7472/toro/"


def test_the_blocks_spell_the_code_of_the_address(monkeypatch):
    _, *picture = printed(monkeypatch, [("wlan0", "192.168.1.20")])
    # Each character is two modules, and ink is light.
    dark = [[block not in ink for block in line] for line in picture for ink in ("█▀", "█▄")]
    code = segno.make_qr("http://192.168.1.20:7472/toro/")
    assert dark[:-1] == [list(map(bool, row)) for row in code.matrix_iter(border=2)]


def test_a_terminal_without_block_characters_still_gets_a_code(monkeypatch):
    _, *picture = printed(monkeypatch, [("wlan0", "192.168.1.20")], "ascii")
    code = segno.make_qr("http://192.168.1.20:7472/toro/")
    dark = [[letter == " " for letter in line[::2]] for line in picture]
    assert dark == [list(map(bool, row)) for row in code.matrix_iter(border=2)]


def test_no_network_is_said_plainly(monkeypatch):
    (line,) = printed(monkeypatch, [("lo", "127.0.0.1")])
    assert "on no network" in line
