"""The computer players of the Shifting Maze, and the solvers behind them."""
