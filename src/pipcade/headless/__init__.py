"""Games with no browser: finding, loading, playing, verifying and painting them."""
