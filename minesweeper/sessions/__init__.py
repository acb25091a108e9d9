"""What each command does. session.py has what is common to all.

playing.py      games, one after another
end_screen.py   what a key does once a game is over
farewell.py     what is said about the save, on quitting
practice.py     a puzzle; review.py, drill.py and study.py are its three kinds
sources.py      the file or the paste that a position comes from
"""
