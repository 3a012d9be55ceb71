"""What a player of Labyrinthus hears and sees: news, answers, choices and the board."""
