"""The one table of commands. It feeds keys, typed commands, menus, help and the manual."""

from collections.abc import Callable
from string import ascii_lowercase
from typing import Any

from labyrinthus_access.games.protocol import Command, Game
from labyrinthus_access.narration.controls import KEYS, Controls
from labyrinthus_access.narration.language import _, either, later
from labyrinthus_access.narration.typed_words import spelled

Handler = Callable[[str], None]
"""Carries out a command, given the text that was typed after its name."""


GENERAL = (
    Command("help", ("h", "f1", "?"), later("What can I do now?")),
    Command("commands", ("k",), later("All commands and their keys"), ("keys",)),
    Command("describe", ("f6", "c-k"), later("Key help, which names keys and does nothing")),
    Command("repeat", ("l",), later("The last message again"), ("last",)),
    Command("earlier", (",", "pageup"), later("Back in the history"), ("history",)),
    Command("later", (".", "pagedown"), later("Forward in the history")),
    Command("oldest", ("<",), later("The start of the history")),
    Command("newest", (">",), later("The end of the history")),
    Command("braille", ("b",), later("The rest of a long message, in braille or on screen")),
    Command("quiet", ("backspace",), later("Stop speaking")),
    Command("verbosity", ("f2", "c-t"), later("Change how much is said")),
    Command("slower", ("-",), later("Speak slower")),
    Command("faster", ("+", "="), later("Speak faster")),
    Command("softer", ("f7", "c-b"), later("Softer sounds")),
    Command("louder", ("f8", "c-l"), later("Louder sounds")),
    Command("settings", (), later("Settings")),
    Command("type", (":", "/"), later("Type a command")),
    Command("quit", ("c-c",), later("Save and quit"), ("exit",)),
)

DRAWING = (
    Command("next", ("space", "enter"), later("Draw, or confirm the move")),
    Command("roll", ("r",), later("Draw"), ("draw", "throw")),
    Command("auto", ("d",), later("Draw until something happens")),
)
NOT_DRAWING = (Command("next", ("space", "enter"), later("Confirm the move"), ("roll",)),)

PLAY = (
    Command("where", ("w",), later("Where am I?"), imagined=True),
    Command("need", ("n",), later("What do I need?"), private=True, imagined=True),
    Command("danger", ("!",), later("Am I in danger?"), imagined=True),
    Command("why", ("f9", "c-y"), later("Why can't I move?")),
    Command("score", ("s",), later("Who leads?")),
    Command("turn", ("t",), later("Whose turn is it?")),
    Command("board", ("v",), later("The whole board in short"), imagined=True),
    Command("player", ("p",), later("The next player's pieces"), imagined=True),
    Command("moves", ("m",), later("My moves"), ("move",)),
    Command("hint", ("i",), later("A hint with its reason"), private=True),
    Command("undo", ("u",), later("Undo")),
    Command("rules", ("f3", "c-r"), later("How to play")),
    Command("tour", (), later("A tour of the printed board")),
    Command("save", (), later("Save under a name")),
    Command("rematch", (), later("Rematch")),
    Command("review", (), later("Review this game")),
    Command("replay", (), later("Replay this game")),
    Command("export", (), later("Write this game's history to a text file")),
    Command("places", (), later("Play on for the other places")),
    Command("menu", ("escape",), later("The game menu")),
)

# For a game in which the arrows build a move, and so are not always free for the list.
TRYING = (
    Command("other", ("tab",), later("The next move in the list")),
    Command("previous", ("s-tab",), later("The previous move in the list")),
    Command("cancel", (), later("Take back the move being tried, as Escape does"), ("back",)),
)
SECRET = Command("secret", ("z",), later("At a shared keyboard, let previews use my goal"))

PUZZLE = (
    Command("task", (), later("The task again")),
    Command("retry", (), later("Start the puzzle again")),
    Command("answer", (), later("Hear the answer")),
)

EXPLORE = (
    Command("explore", ("e",), later("Start or stop exploring")),
    Command("around", ("x",), later("What is around me?"), imagined=True),
    Command("square", ("c",), later("Which square is this?")),
    Command("way", ("f",), later("The way from here to the goal"), imagined=True),
    Command("go", (), later("Explore a square by its name")),
)

PHRASES = (
    Command("hello", ("c-u",), later("Say hello"), yields=True),
    Command("good", ("c-g",), later("Say that it was a good move"), yields=True),
    Command("oops", ("c-o",), later("Say oops"), yields=True),
    Command("moment", ("c-w",), later("Ask for a moment"), yields=True),
    Command("thanks", ("c-f",), later("Say thanks for the game"), yields=True),
)
TABLE = (
    Command("table", (";", "c-p"), later("The table menu"), yields=True),
    Command("chat", ("'", "c-e"), later("Chat"), ("say",), yields=True),
    *PHRASES,
    Command("chat-earlier", ("[",), later("Back in the chat"), yields=True),
    Command("chat-later", ("]",), later("Forward in the chat"), yields=True),
    Command("mute", ("\\",), later("Mute the chat, or hear it again"), yields=True),
    Command("who", (), later("List who is here")),
    Command("yes", (), later("Agree")),
    Command("no", (), later("Don't agree")),
    Command("standin", (), later("Let a bot stand in")),
    Command("invite", (), later("The invitation")),
)
"""They work at a table with friends in other places."""

RESET_KEYS = ("delete", "c-x")

SHIFTED = {"tab": "down", "s-tab": "up", **{f"c-{key}": key for key in ascii_lowercase}}
"""The keys that a browser needs, each with the one that stands in for it together with Shift."""

KEY_NAMES = {
    "space": later("Space"),
    "enter": later("Enter"),
    "escape": later("Escape"),
    "tab": later("Tab"),
    "s-tab": later("Shift Tab"),
    "backspace": later("Backspace"),
    "delete": later("Delete"),
    "up": later("Up arrow"),
    "down": later("Down arrow"),
    "left": later("Left arrow"),
    "right": later("Right arrow"),
    "home": later("Home"),
    "end": later("End"),
    "pageup": later("Page Up"),
    "pagedown": later("Page Down"),
    ",": later("Comma"),
    ".": later("Period"),
    "<": later("Less than"),
    ">": later("Greater than"),
    "-": later("Minus"),
    "+": later("Plus"),
    "=": later("Equals"),
    ":": later("Colon"),
    "/": later("Slash"),
    "?": later("Question mark"),
    "!": later("Exclamation mark"),
    "$": later("Dollar sign"),
    "'": later("Apostrophe"),
    ";": later("Semicolon"),
    "[": later("Left bracket"),
    "]": later("Right bracket"),
    "\\": later("Backslash"),
}


def own_commands(game: Game[Any]) -> tuple[Command, ...]:
    """The commands that not every game has."""
    return (
        *game.moves,
        *(TRYING if game.moves else ()),
        *game.questions,
        *(
            Command(option.name, option.keys, option.label, yields=bool(option.earlier))
            for option in game.options
            if option.in_play
        ),
        *([SECRET] if game.has_secrets else []),
    )


def game_commands(game: Game[Any]) -> tuple[Command, ...]:
    """All that work during this game, besides the general ones."""
    first = DRAWING if game.has_draws else NOT_DRAWING
    return (*first, *own_commands(game), *PLAY, *EXPLORE, *game.landmarks, *game.directions)


def key_name(key: str, controls: Controls = KEYS) -> str:
    """What a key is called aloud."""
    if controls.in_browser and key in SHIFTED:
        return _("Shift {key}", key=key_name(SHIFTED[key]))
    if key in KEY_NAMES:
        return _(KEY_NAMES[key])
    if key.isalnum() and len(key) <= len("f12"):
        return key.upper() if len(key.upper()) == len(key) else key
    if len(key) == len("c-c") and key.startswith("c-") and key[2].isalpha():
        return _("Control {letter}", letter=key[2].upper())
    return _("That key")


def first_key_name(command: Command, controls: Controls) -> str:
    """The key that advice names for a command."""
    at_hand = (key for key in command.keys if controls.has_f_keys or not is_f_key(key))
    return key_name(next(at_hand, command.keys[0]), controls)


def is_f_key(key: str) -> bool:
    return key.startswith("f") and key[1:].isdecimal()


def as_sentence(command: Command) -> str:
    """A command's label, with a full stop unless it is a question."""
    label = _(command.label)
    return label if label.endswith("?") else f"{label}."


def with_word(command: Command) -> str:
    """A command's label, after the word that is typed for it."""
    return f"{spelled(command.name)}: {_(command.label)}"


def with_keys(command: Command, controls: Controls = KEYS) -> str:
    """A command's label, followed by its keys."""
    label = _(command.label)
    keys = [key for key in command.keys if not (controls.in_browser and is_f_key(key))]
    how = either(key_name(key, controls) for key in keys) if keys else ""
    return (
        f"{label} {how}".strip() if label.endswith("?") else ", ".join(filter(None, (label, how)))
    )
