"""Why a run ended, in words."""

from .state import State

_LOSSES = {  # where there is more to say than what hit him
    "": "Toro rests his hooves.",
    "coach": "Flattened by the stagecoach. Listen for its bell.",
    "doors": "Smacked by the doors. They rattle first.",
    "express": "Flattened by the express. Red lights mean wait.",
    "freight": "Flattened by the freight. Leap it, or charge a lever.",
    "flatcar": "Missed the flatcar.",
    "raft": "Splash! Missed the raft.",
    "log": "Splash! No log underfoot.",
    "ferry": "Splash! Missed the ferry.",
    "gator": "Snap! A gator.",
    "edge": "Carried off the edge of the trail.",
    "steer": "Trampled. Keep up with the gap in the herd.",
    "rockfall": "Flattened by a rock. Keep off the shadows.",
    "ledge": "Stepped off the ledge.",
    "crumble": "The ledge gave way. Keep moving.",
    "lasso": "Roped! Hop off the marked square.",
    "keg": "Clonk! Hop off the marked square.",
    "dynamite": "Clonk! Hop off the marked square.",
    "blast": "Boom! Charge the dynamite back, or keep clear.",
}


def loss(state: State) -> str:
    cause = state.cause.replace("shop ", "")
    return _LOSSES.get(cause, f"Bowled over by a runaway {cause}.")
