"""What each command does. session.py has what is common to all.

playing.py     games, one after another
practice.py    a puzzle; review.py, drill.py and position.py are its three kinds
sources.py     the file or the paste that a position comes from
"""
