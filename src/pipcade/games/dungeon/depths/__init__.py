"""The Depths: three floors of two-doored rooms, each with a guardian at its end."""
