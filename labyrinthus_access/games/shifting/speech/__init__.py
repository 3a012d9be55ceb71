"""What a player of the Shifting Maze hears and sees: news, answers, choices and the board."""
