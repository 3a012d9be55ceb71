"""What every game shares: the rules protocol, seats and the match. Nothing here holds words."""
