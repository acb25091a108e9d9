"""What outlives a run: the unfinished game and the best times."""
