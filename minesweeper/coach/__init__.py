"""All the teaching. It reasons from a view, a mine total and flags, and never from the layout.

why a cell is certain    reasons, rules, tangled, explainer
what to say about it     phrases, reason_words, notes, answers, tips, verdicts, in_game
    practice                 puzzles, drills
"""
