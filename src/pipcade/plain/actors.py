"""Things with edges: a rectangle, and a sprite that knows where it is."""

from typing import Any

from . import maths
from .mistakes import Mistake, point
from .screen import draw_turned


class _Box:
    """Its edges can be read and set, and setting one moves it."""

    x: float
    y: float
    width: Any
    height: Any
    _CENTRED = False

    def _reach(self, length: float) -> float:
        """From its left or top edge to (x, y)."""
        return (length / 2 if length % 2 else length // 2) if self._CENTRED else 0

    @property
    def pos(self) -> tuple[float, float]:
        return self.x, self.y

    @pos.setter
    def pos(self, place: tuple[float, float]) -> None:
        self.x, self.y = place

    @property
    def left(self) -> float:
        return self.x - self._reach(self.width)

    @left.setter
    def left(self, edge: float) -> None:
        self.x = edge + self._reach(self.width)

    @property
    def top(self) -> float:
        return self.y - self._reach(self.height)

    @top.setter
    def top(self, edge: float) -> None:
        self.y = edge + self._reach(self.height)

    @property
    def right(self) -> float:
        return self.left + self.width  # type: ignore[no-any-return]

    @right.setter
    def right(self, edge: float) -> None:
        self.left = edge - self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height  # type: ignore[no-any-return]

    @bottom.setter
    def bottom(self, edge: float) -> None:
        self.top = edge - self.height

    def _span(self) -> tuple[float, float, float, float]:
        """Twice its middle, and its size: so an overlap test needs no fractions of its own."""
        return 2 * self.x + self.width, 2 * self.y + self.height, self.width, self.height

    def colliderect(self, other: "_Box") -> bool:
        """Whether it overlaps another Actor or Rect."""
        if not isinstance(other, _Box):
            raise Mistake(f"colliderect needs one Actor or Rect, not a {type(other).__name__}")
        x, y, width, height = self._span()
        x2, y2, width2, height2 = other._span()
        return abs(x - x2) < width + width2 and abs(y - y2) < height + height2

    def collidepoint(self, x: Any, y: float = 0) -> bool:
        x, y = point(x, y)
        return bool(self.left <= x < self.right and self.top <= y < self.bottom)


class Rect(_Box):
    """A box whose upper left corner is (x, y)."""

    def __init__(self, x: float, y: float, width: float, height: float) -> None:
        self.x, self.y, self.width, self.height = x, y, width, height

    def __repr__(self) -> str:
        return f"Rect({self.x}, {self.y}, {self.width}, {self.height})"


class Actor(_Box):
    """A sprite whose middle is (x, y). Keywords set its edges, or attributes of your own."""

    _CENTRED = True
    _world: Any = None
    angle: float = 0  # degrees anticlockwise
    scale: float = 1
    flip = False

    def __init__(self, image: str, x: Any = 0, y: float = 0, **more: Any) -> None:
        self.image = image
        self.x, self.y = point(x, y)
        world_of(self).expect(image)
        # The edges go last, since they follow from the scale.
        for name in sorted(more, key=lambda name: (name in _EDGES, name)):
            setattr(self, name, more[name])

    @property
    def width(self) -> Any:
        return self._world.size_of(self.image)[0] * self.scale

    @property
    def height(self) -> Any:
        return self._world.size_of(self.image)[1] * self.scale

    def _span(self) -> tuple[float, float, float, float]:
        width, height = self._world.size_of(self.image)
        return 2 * self.x, 2 * self.y, width * self.scale, height * self.scale

    def draw(self) -> None:
        draw_turned(self._world.pen(), self, self._world.size_of(self.image))

    def distance_to(self, target: Any) -> float:
        """To another Actor, or to an (x, y)."""
        return maths.dist(self.pos, getattr(target, "pos", target))

    def angle_to(self, target: Any) -> float:
        """The angle that would turn a sprite that faces right towards it."""
        x, y = getattr(target, "pos", target)
        return maths.degrees(maths.atan2(self.y - y, x - self.x))

    def __repr__(self) -> str:
        return f"Actor({self.image!r}, {self.x}, {self.y})"


_EDGES = ("left", "right", "top", "bottom")


def world_of(thing: Any) -> Any:
    if thing._world is None:
        raise Mistake("Python cannot run a game alone: start it with `pipcade play FOLDER`")
    return thing._world
