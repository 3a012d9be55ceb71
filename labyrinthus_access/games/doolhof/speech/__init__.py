"""What a player of Doolhof hears and sees: news, answers, choices and the board."""
