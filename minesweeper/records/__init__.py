"""What outlives a run: unfinished games and scores."""
