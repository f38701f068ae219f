"""Gets players to a running server: this computer's browser, and phones on the network."""

import io
import os
import re
import sys
import threading
from ipaddress import IPv4Address
from typing import TextIO

# Containers, virtual machines and VPNs have addresses too, but no phone can reach them.
_VIRTUAL = re.compile(r"docker|^br-|^bridge|veth|virbr|vbox|vmnet|virtual|tun|tap|^wg|tailscale")


def browser(address: str) -> None:
    # With no screen, Python would start a text browser, which takes over the terminal.
    screens = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        return
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def phones(port: int, page: str, out: TextIO) -> None:
    """Print this computer's addresses on the network, and the likeliest as a QR code."""
    found = addresses(port, page)
    if not found:
        print("This computer is on no network, so phones cannot reach it.", file=out, flush=True)
        return
    print(f"Phones on the same network can open {found[0]}", file=out)
    _print_code(found[0], out)
    if found[1:]:
        print(f"If that fails, try {' or '.join(found[1:])}", file=out)
    out.flush()


def addresses(port: int, page: str) -> list[str]:
    return [f"http://{host}:{port}/{page}" for host in _hosts()]


def _hosts() -> list[str]:
    """Read from the system's list of adapters: nothing is sent."""
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name.lower())), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(ip) for _, ip in found if not ip.is_loopback and not ip.is_link_local]


def _print_code(text: str, out: TextIO) -> None:
    import segno
    from rich.console import Console
    from rich.text import Text

    code = segno.make_qr(text)
    if (out.encoding or "").lower().startswith("utf"):
        blocks = io.StringIO()
        code.terminal(blocks, border=2, compact=True)
        lines = blocks.getvalue().splitlines()
    else:
        rows = code.matrix_iter(border=2)
        lines = ["".join("  " if dark else "##" for dark in row) for row in rows]
    # Through Rich, because Windows' classic console shows escape codes as text.
    console = Console(file=out, soft_wrap=True)
    for line in lines:
        # White on black whatever the terminal's theme: not every camera reads a negative.
        picture = Text(line, "bright_white on black")
        picture.highlight_regex("#+", "on bright_white")
        console.print(picture)
