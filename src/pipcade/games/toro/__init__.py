"""Toro: a bull escapes the rodeo across five rows of moving things."""
