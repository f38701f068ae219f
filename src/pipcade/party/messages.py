"""What pages may send. web/src/party/messages.ts is the other side."""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from ..rounds.seating import RefusedError
from . import limits

# Control and formatting characters could hide in a name, or turn round the text beside it.
_UNSEEN = ("Cc", "Cf", "Cs", "Co")
_JOINERS = "\u200c\u200d"  # some scripts and emoji need these two


def _tidy(name: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    seen = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    tidy = " ".join(seen.split()).strip(_JOINERS + " ")
    if not 0 < len(tidy) <= limits.NAME_LETTERS:
        raise ValueError(f"A name has 1 to {limits.NAME_LETTERS} letters.")
    return tidy


Name = Annotated[str, Field(max_length=200), AfterValidator(_tidy)]
Word = Annotated[str, Field(max_length=100)]
Count = Annotated[int, Field(ge=0, lt=2**53)]


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Join(_Message):
    type: Literal["join"]
    build: Word
    code: Word
    name: Name
    token: Annotated[Word, Field(min_length=24)]  # the phone's own, so that asking twice is safe


class Return(_Message):
    type: Literal["return"]
    build: Word
    token: Word


class Host(_Message):
    type: Literal["host"]
    build: Word
    secret: Word


class Run(_Message):
    """A run in play, or with a `receipt` one that has ended, and is sent until that comes back."""

    type: Literal["run"]
    serial: Count
    run: str
    receipt: Count = 0


class Done(_Message):
    """The phone has heard the bell, and has nothing more to hand in."""

    type: Literal["done"]
    serial: Count


class Ask(_Message):
    type: Literal["hall", "csv", "new_room"]


class Watch(_Message):
    type: Literal["watch"]
    players: Annotated[list[Count], Field(max_length=8)]


class _Plain(_Message):
    type: Literal["start", "lobby"]


class _Timed(_Message):
    type: Literal["next", "skip", "pause", "resume"]
    serial: Count
    phase: Word


class _Switch(_Message):
    type: Literal["locked", "slow"]
    on: bool


class _Round(_Message):
    key: Word
    level: Count
    seconds: Count


class _Plan(_Message):
    type: Literal["plan"]
    rounds: Annotated[list[_Round], Field(max_length=100)]


class _Rename(_Message):
    type: Literal["rename"]
    player: Count
    name: Name


class _Remove(_Message):
    type: Literal["remove"]
    player: Count


Hello = Join | Return | Host
Order = _Plain | _Timed | _Switch | _Plan | _Rename | _Remove
Message = Hello | Run | Done | Ask | Watch | Order

_ANY: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parse(text: str | None) -> Message:
    """`text` is None for a binary message."""
    if text is None:
        raise RefusedError("A message must be text.")
    if len(text) > limits.MESSAGE_LETTERS:
        raise RefusedError(
            f"That message is too big: the limit is {limits.MESSAGE_LETTERS >> 10} kB."
        )
    try:
        return _ANY.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "value_error":
            raise RefusedError(str(first["ctx"]["error"])) from None
        fault = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".lstrip(": ")
        raise RefusedError(f"That message is malformed ({fault[:120]}).") from None
