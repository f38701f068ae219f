"""Speed and memory figures: `python -m benchmarks`. The soak is `python -m benchmarks.soak`."""
