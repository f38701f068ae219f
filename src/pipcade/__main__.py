"""`python -m pipcade`, the same as the `pipcade` command."""

from .cli import main

main()
