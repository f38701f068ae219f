"""What `pipcade play` adds to a game in the browser. No published site has it."""
