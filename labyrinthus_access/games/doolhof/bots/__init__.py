"""The computer players of Doolhof, and the solvers behind them."""
