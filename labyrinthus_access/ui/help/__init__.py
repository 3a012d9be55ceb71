"""What can be looked up from anywhere: the keys, the rules, the sounds and the printed board."""
