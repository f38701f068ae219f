"""What the player sees and hears in the open country. It reads states and never changes them."""
