"""The computer players of Labyrinthus, and the solvers behind them."""
