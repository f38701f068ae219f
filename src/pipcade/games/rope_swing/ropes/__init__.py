"""What Downriver and The Flood share: a river of ropes, and the child who swings along it."""
