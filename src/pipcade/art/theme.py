"""How the page around a game's board looks."""

from dataclasses import dataclass

from .palette import rgba

_READABLE = 4.5  # the contrast that WCAG asks of text


@dataclass(frozen=True)
class Theme:
    page: str = "ink"  # under the "backdrop" sprite, which tiles the page
    panel: str = "night"  # menus and the HUD: dark, as light text sits on it
    edge: str = "slate"  # frames
    accent: str = "gold"  # main buttons and figures: light, as dark text sits on it
    poster: tuple[int, int, int] = (1, 1, 120)  # the (level, seed, tick) shown in the catalogue

    def __post_init__(self) -> None:
        rgba(self.page), rgba(self.edge)
        for text, ground in (("silver", self.panel), (self.accent, self.panel)):
            if _contrast(text, ground) < _READABLE:
                raise ValueError(
                    f"{text} text on a {ground} panel is hard to read:"
                    " choose a darker panel or a lighter accent"
                )


def _contrast(light: str, dark: str) -> float:
    return (_luminance(light) + 0.05) / (_luminance(dark) + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (channel / 255 for channel in rgba(colour)[:3])
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
