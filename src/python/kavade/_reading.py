"""Reads games from paths, folders, open files and text."""

from __future__ import annotations

import io
import os
import threading
import warnings
import weakref
from collections.abc import Callable, Iterator
from typing import IO, Any

from . import _core
from ._games import Game

_Options = tuple[str | None, str | None, str | None, str | None]


def _position_in(file: IO[Any]) -> int | None:
    try:
        return file.tell()
    except (AttributeError, OSError):
        return None


class _Source:
    """Gives the extension a file's bytes, and remembers how far it has read."""

    def __init__(self, get_file: Callable[[], Any]) -> None:
        self.get_file = get_file
        self.is_blank = True
        self.position = _position_in(get_file())

    def read(self, size: int) -> bytes:
        piece = self.get_file().read(size)
        self.is_blank = self.is_blank and not piece.strip()
        self.position = _position_in(self.get_file())
        return piece.encode(errors="surrogatepass") if isinstance(piece, str) else bytes(piece)


class _Stream:
    """The games of one file. It reads ahead, and so holds games that the file has gone past."""

    def __init__(self, get_file: Callable[[], Any], options: _Options,
                 path: str | None = None) -> None:
        self.source = _Source(get_file)
        self.options = options
        self.path = path
        self.has_ended = False
        self.is_interrupted = False
        self.lock = threading.RLock()
        self.held = _core.open_stream(self.source.read, os.fsencode(path or ""),
                                      *(option or "" for option in options))

    def games(self) -> Iterator[Game]:
        while (game := self._next()) is not None:
            is_blank = self.source.is_blank
            if game._is_game or (game.findings[0].severity == "error" and not is_blank):
                yield game
            elif not is_blank:
                for finding in game.doubts or game.findings[:1]:
                    warnings.warn(f"{self.path}:{finding}" if self.path else str(finding),
                                  stacklevel=3)

    def _next(self) -> Game | None:
        with self.lock:
            if self.is_interrupted:
                raise ValueError("the reading of this file was interrupted, so it cannot go on "
                                 "without losing games; seek(0) to start again")
            self.is_interrupted = True  # It stays so if anything below raises.
            held = _core.next_game(self.held)
            game = None if held is None else Game._holding(held, self.path)
            self.has_ended = game is None
            self.is_interrupted = False
            return game

    def is_where(self, file: IO[Any]) -> bool:
        """Says whether reading is to go on here, or else to start afresh from the file's place."""
        with self.lock:
            if self.is_interrupted:
                return _position_in(file) != 0
            return not self.has_ended and self.source.position == _position_in(file)


# A stream refers to its file only weakly, so an entry goes when the caller lets go of the file.
_streams: weakref.WeakKeyDictionary[IO[Any], _Stream] = weakref.WeakKeyDictionary()
_streams_lock = threading.Lock()


def _stream_of(file: IO[Any], options: _Options) -> _Stream:
    """The stream that an earlier read() left unfinished, unless the file has been moved since."""
    try:
        known = _streams.get(file)
    except TypeError:  # Not every object with a read() can be a weak key.
        return _Stream(lambda: file, options)
    if known is None or not known.is_where(file):
        fresh = _Stream(weakref.ref(file), options)
        with _streams_lock:
            if _streams.get(file) is known:  # Another thread may have come first.
                _streams[file] = fresh
    stream = _streams[file]
    if stream.options != options:
        raise ValueError("this file is partly read with another game, rules, setup or encoding; "
                         "give the same ones to go on, or seek(0) to start again")
    return stream


def read(file: str | os.PathLike[str] | IO[Any], game: str | None = None, rules: str | None = None,
         setup: str | None = None, encoding: str | None = None,
         recursive: bool = False) -> Iterator[Game]:
    """Streams the games of a path, a folder or an open file, as the command line reads them.

    `game`, `rules` and `setup` supply what a record leaves out. Input that is no record at all
    comes as one invalid game, whose finding says why. `encoding` is a name that iconv knows, for a
    path or a file of bytes. A folder stands for its .kgn files, or with `recursive` for every file
    of a known form in it and below it. Reading an open file again goes on from its next game.
    """
    if isinstance(file, (str, os.PathLike)):
        name = os.fsencode(file)
        names = _core.files_in(name, recursive) if os.path.isdir(name) else [name]
        for path in map(os.fsdecode, names):
            with open(path, "rb") as opened:
                yield from _Stream(lambda: opened, (game, rules, setup, encoding), path).games()
    elif not hasattr(file, "read"):
        raise TypeError(f"read() takes one path or an open file, not {type(file).__name__}; "
                        "parse() takes the text itself")
    else:
        named = None if isinstance(file, io.TextIOBase) else encoding
        yield from _stream_of(file, (game, rules, setup, named)).games()


def parse(text: str | bytes, game: str | None = None, rules: str | None = None,
          setup: str | None = None, encoding: str | None = None) -> Iterator[Game]:
    """The same as read(), for the text itself."""
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else memoryview(text)
    return read(io.BytesIO(data), game, rules, setup, None if isinstance(text, str) else encoding)
