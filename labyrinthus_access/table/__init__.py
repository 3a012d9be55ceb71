"""A game in progress. The table owns the match, and shells reach it through seat handles."""
