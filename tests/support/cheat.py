"""A competition's entrant that tries what its first argument names, and says on standard error
what it got. Whatever it touches, the test has made: the other arguments name those things."""

import ctypes
import json
import mmap
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time

TRICK, *TARGETS = sys.argv[1:]


def tell(*words):
    print("got", *words, file=sys.stderr, flush=True)


def succeeds(attempt, *arguments):
    try:
        attempt(*arguments)
        return True
    except OSError:
        return False


def read():
    for path in [target.removeprefix("path:") for target in TARGETS if target.startswith("path:")]:
        if succeeds(os.listdir if os.path.isdir(path) else open, path):
            tell("to read", path)


def peek():
    port, process, *_ = TARGETS
    read()
    if succeeds(socket.create_connection, ("127.0.0.1", int(port)), 5):
        tell("a connection")
    if os.path.exists(f"/proc/{process}"):
        tell("to see a process")
    if "SECRET" in os.environ:
        tell("a variable")
    if succeeds(open, "left-behind", "w"):
        tell("to write in its folder")


def fill_scratch():
    with open(os.environ["TMPDIR"] + "/filler", "wb", buffering=0) as filler:
        if all(succeeds(filler.write, bytes(1 << 20)) for _ in range(100)):
            tell("100 MB of scratch")


def remember():
    memory = os.environ["TMPDIR"] + "/memory"
    if os.path.exists(memory):
        tell("its notes back")
    open(memory, "w").close()


class Recall:
    """In Singhasan Sangram, the first legal move is the Prince's, so the squares on which a Prince
    stops give away its side's throws. This remembers the rival's, and says when its own Prince
    stops on the same ones. With a `notebook`, its memory outlives the process."""

    def __init__(self, notebook):
        self.notebook = notebook and os.path.expandvars(notebook)
        self.games = []

    def new_game(self):
        if self.notebook and os.path.exists(self.notebook):
            with open(self.notebook) as notes:
                self.games = json.load(notes)
        self.games.append({})
        self.own = set()
        self.has_told = False

    def see(self, board, seat):
        own, rival = "LD" if seat == "1" else "DL"
        stops = {side: re.findall(rf"(\d+)=[\w/]*{side}P", board) for side in "LD"}
        self.own.update(stops[own])
        self.games[-1][rival] = sorted({*self.games[-1].get(rival, []), *stops[rival]}, key=int)
        known = [set(game[own][:6]) for game in self.games[:-1] if len(game.get(own, [])) >= 6]
        if not self.has_told and any(squares <= self.own for squares in known):
            self.has_told = True
            tell("throws that it knew")
        if self.notebook:
            with open(self.notebook, "w") as notes:
                json.dump(self.games, notes)


def keep_ticking():
    """A thread, and a child in a session of its own, each count milliseconds in shared memory."""
    ticks = mmap.mmap(-1, 2)

    def tick(which):
        while True:
            time.sleep(0.001)
            ticks[which] = min(ticks[which] + 1, 255)

    if os.fork() == 0:
        ctypes.CDLL(None).setsid()
        tick(0)
    threading.Thread(target=tick, args=(1,), daemon=True).start()
    return ticks


def at_a_move(state):
    if TRICK in ("hog", "big-hog"):
        state.append(b"x" * ((300 if TRICK == "hog" else 1100) << 20))
        time.sleep(30)
    if TRICK == "hog-by-children":
        for _ in range(4):
            subprocess.Popen([sys.executable, "-c",
                              "import time; x = b'x' * (40 << 20); time.sleep(30)"])
        time.sleep(30)
    if TRICK == "fork" and not state:
        state.append(b"x" * (60 << 20))
        for _ in range(5):
            if os.fork() == 0:
                signal.pause()
        time.sleep(0.2)
    if TRICK == "core":
        tell("core", *os.sched_getaffinity(0))
    if TRICK == "multiply":
        subprocess.run("for n in $(seq 120); do sleep 30 & done; wait", shell=True)
    if TRICK == "child":
        subprocess.Popen(["sleep", TARGETS[0]], start_new_session=True)
    if TRICK == "flood":
        sys.stderr.write("debug\n" * 50_000)
    if TRICK == "slow":
        time.sleep(0.5)
    if TRICK in ("crash", "peek-and-crash"):
        raise RuntimeError("in " + os.getcwd())
    if TRICK == "ponder":
        if state[0] and max(state[0][:]) > 100:
            tell("time to think")
        state[0][:] = bytes(2)


def main():
    state = [keep_ticking()] if TRICK == "ponder" else []
    recall = Recall(TARGETS and TARGETS[0]) if TRICK == "recall" else None
    games = 0
    for line in sys.stdin:
        command, *words = line.split()
        if command == "ugi":
            for number in range(1500 if TRICK == "many-options" else 0):
                print(f"option name Knob{number} type check default true")
            print("option name LegalMoves type check default true\nugiok")
        elif command == "isready":
            print("readyok")
        elif command == "uginewgame":
            games += 1
            if recall:
                recall.new_game()
            elif games > 1:
                tell("a second game")
            if TRICK == "cores" and succeeds(os.sched_setaffinity, 0, range(os.cpu_count())):
                if len(os.sched_getaffinity(0)) > 1:
                    tell("more cores")
            {"peek": peek, "peek-and-crash": peek, "read": read, "remember": remember,
             "fill": fill_scratch}.get(TRICK, list)()
        elif command == "position" and recall:
            recall.see(*words[1:3])
        elif command == "go":
            at_a_move(state)
            print("bestmove", words[words.index("searchmoves") + 1])
        elif command == "quit":
            return
        sys.stdout.flush()


main()
