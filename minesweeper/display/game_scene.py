"""What a game puts on the screen: its board, its status, and a note on each thing that happens."""

from collections.abc import Sequence

from minesweeper.attempt import Aid, Attempt, Setup
from minesweeper.board import Cell, View
from minesweeper.display.outcomes import outcome_of
from minesweeper.display.scene import Note, Scene, marks_and_focus, with_symbols
from minesweeper.game import Game, Move, Played
from minesweeper.levels import Level, three_bv
from minesweeper.words import help as help_words
from minesweeper.words import play as words
from minesweeper.words.message import NOTHING, Message, Role, plural, when
from minesweeper.words.naming import about, as_typed, example_cell, level_name, typed_mention
from minesweeper.words.text import printable

_AIDS = {
    Aid.HINT: Message("you used advice", "看过思路、提示或讲解"),
    Aid.UNDO: Message("you used undo", "用过撤销"),
    Aid.RETRY: Message("it was a retry", "这是重玩的一局"),
    Aid.SEED: Message("--seed chose the board", "棋盘是 --seed 指定的"),
    Aid.BOARD_FILE: Message("--board chose the mines", "地雷是 --board 指定的"),
    Aid.UNKNOWN: Message("it had a hint, undo, retry or seed", "用过提示、撤销、重玩或 --seed"),
}


def view_with_flags(game: Game) -> View:
    return with_symbols(game.board.view(), dict.fromkeys(game.flags, "F"))


def game_in_play(attempt: Attempt, notes: Sequence[Note], *, keeps_score: bool) -> Scene:
    game = attempt.game
    view = view_with_flags(game)
    # A pipe gets no clock, so that a piped game prints the same bytes on every run.
    time = when("window", words.GAP.join(["", words.TIME(seconds=int(attempt.seconds))]))
    status = NOTHING.join([words.MINES_LEFT(count=game.mines_left), time])
    if attempt.was_helped and keeps_score:
        status = words.GAP.join([status, words.UNRANKED])
    prompt = when("cursor", words.CURSOR_KEYS, words.BIG_PROMPT if game.level.big else words.PROMPT)
    return Scene(game.level, view, *_marks_and_focus(game, notes), status, notes, prompt)


def end_screen(attempt: Attempt, notes: Sequence[Note], puzzles: int | None) -> Scene:
    """`puzzles` is how many the review has, or None if they have not been counted."""
    game = attempt.game
    wrong_flags = dict.fromkeys(game.flags - game.board.mines, "X")
    view = with_symbols(game.board.view(show_all=True), wrong_flags)
    marks, focus = _marks_and_focus(game, notes)
    if mine := game.board.exploded:
        marks, focus = marks | {mine: Role.EXPLODED}, mine
    if puzzles is None:
        review = words.REVIEW
    else:
        review = words.REVIEW_OF(count=puzzles, s=plural(puzzles)) if puzzles else NOTHING
    typed = when("keyboard", words.ANY_KEY(review=review), words.ENTER_FOR_NEW_GAME(review=review))
    prompt = when("cursor", words.SPACE_FOR_NEW_GAME(review=review), typed)
    return Scene(game.level, view, marks, focus, _result(attempt), notes, prompt, is_over=True)


def _marks_and_focus(game: Game, notes: Sequence[Note]) -> tuple[dict[Cell, Role], Cell | None]:
    return marks_and_focus(notes, game.moves[-1].cell if game.moves else None, Role.LAST_MOVE)


def _result(attempt: Attempt) -> Message:
    game, seconds = attempt.game, attempt.seconds
    clicks, done = three_bv(game.board)
    speed = words.SPEED(speed=f"{clicks / seconds:.2f}" if round(seconds, 1) else "-")
    time, size = words.TIME(seconds=f"{seconds:.1f}"), words.THREE_BV(clicks=clicks)
    verdict, skill, hit = words.WON, [size, speed], []
    if mine := game.board.exploded:
        verdict, skill = words.LOST, [words.CLEARED(done=done, clicks=clicks)]
        hit = [words.HIT(cell=typed_mention(mine, game.level.size))]
    on_a_window, on_a_pipe = [verdict, time, *skill, *hit], [verdict, size, *hit]
    if attempt.setup.is_classic:  # the original never had 3BV, and its player can't read it
        on_a_window, on_a_pipe = [verdict, time, *hit], [verdict, *hit]
    return when("window", words.GAP.join(on_a_window), words.GAP.join(on_a_pipe))


def how_to_replay(attempt: Attempt) -> list[Message]:
    """Only options, since we can't know what command started us. For a board file, r will do."""
    game, level = attempt.game, attempt.game.level
    if attempt.setup.board_file is not None:
        return []
    custom = f"--size {level.rows}x{level.cols} --mines {level.mines}"
    options = (
        [] if attempt.setup.is_classic else [f"--level {level.name}" if level.name else custom]
    )
    if level.no_guess:
        options.append("--no-guess")
    replay = words.REPLAY(options=" ".join([*options, f"--seed {game.seed}"]))
    if game.start:
        replay = about(words.REPLAY_FROM, game.start, level.size, replay=replay)
    return [replay]


def welcome(level: Level) -> Message:
    typed = about(help_words.WELCOME, example_cell(level.size), level.size)
    return when("cursor", help_words.CURSOR_WELCOME, typed)


def played(line: Played, level: Level) -> Message:
    text, (_, last_outcome) = outcome_of(line, level.size), line[-1]
    is_plain_to_see = last_outcome.is_change  # with a cursor, the player was looking at that cell
    return when("cursor", NOTHING, text) if is_plain_to_see else text


def undone(move: Move, level: Level) -> Message:
    return words.UNDONE(move=as_typed([move], level.size))


def retrying(game: Game) -> Message:
    return about(words.RETRYING_FROM, game.start, game.level.size) if game.start else words.RETRYING


def resumed(setup: Setup) -> Message:
    name = printable(setup.board_file) if setup.board_file else level_name(setup.level)
    return words.RESUMED(name=name)


def not_counted(aid: Aid | None, folder: str | None) -> Message:
    """`folder` is where the score should have gone, or None if this game stores nothing."""
    why = words.UNWRITABLE(folder=printable(folder)) if folder else words.PIPED
    return words.NOT_COUNTED(why=_AIDS[aid] if aid else why)
