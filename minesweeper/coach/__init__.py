"""All the teaching. Its reasons come from a view, a mine total and flags.

Only two things look at the layout: in_game.py, to name a wrong flag once the game is lost, and
drills.py, to make its puzzles.

    why a cell is certain    reasons, knowledge, rules, counts, tangled, explainer
    what to say about it     phrases, reason_words, count_words, notes, answers, tips, verdicts,
                             in_game
    practice                 puzzles, drills, course
"""
