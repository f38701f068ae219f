from ..bot import Bot, observe

__all__ = ["Bot", "observe"]
