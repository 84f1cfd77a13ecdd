# The DOS game and its judge.
