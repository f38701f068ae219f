from pipcade.engine import UP

from .. import bot

observe = bot.observe


class Bot(bot.Bot):
    button = UP
