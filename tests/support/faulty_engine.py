"""An engine that misbehaves in the way that its first argument names.

It does so once, at its second decision, and marks that with a file, so a restarted copy plays on.
It also writes the process numbers of itself and its children to "pids".
"""

import os
import select
import signal
import subprocess
import sys
import time

FAULT = sys.argv[1]


def say(text):
    os.write(1, (text + ("\r\n" if FAULT == "crlf" else "\n")).encode())


def note_process(number):
    with open("pids", "a") as pids:
        print(number, file=pids)


def misbehave(move):
    if FAULT == "exit":
        sys.exit("out of {ideas")
    if FAULT == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    if FAULT == "grandchild":
        note_process(subprocess.Popen(["sleep", "600"]).pid)
        os._exit(3)
    if FAULT == "close-output":
        os.close(1)
    if FAULT == "close-input":
        os.close(0)
    if FAULT in ("close-input", "stop-reading"):
        say("bestmove " + move)
    if FAULT in ("hang", "close-output", "close-input", "stop-reading"):
        time.sleep(600)
    while FAULT == "wait" and not os.path.exists("go-on"):
        time.sleep(0.005)
    if FAULT == "late":
        time.sleep(3)
    while FAULT == "endless-info":
        say("info string still thinking\n" * 1000)
    while FAULT == "endless-line":
        os.write(1, b"x" * 65536)
    while FAULT == "endless-stderr":
        os.write(2, b"debug\n" * 10000)
    if FAULT == "much-info":
        say("info depth 1 score 0.25\n" * 20000 + "y" * 3_000_000)
    if FAULT == "much-stderr":
        sys.stderr.write("debug\n" * 200_000)
    if FAULT == "late-copy":
        # The copy is held back until the next question has come, so it cannot be discarded first.
        say("bestmove " + move)
        select.select([0], [], [])
        time.sleep(0.1)
    say({"illegal": "bestmove z9\x1b}", "empty": "bestmove", "pass": "bestmove pass",
         "ponder": f"bestmove {move} ponder a1",
         "centipawns": f"info score cp 35\nbestmove {move}",
         "per-cent": f"info score 62\nbestmove {move}",
         "twice": f"bestmove {move}\nbestmove {move}"}.get(FAULT, "bestmove " + move))


def main():
    note_process(os.getpid())
    if FAULT == "mute":
        time.sleep(600)
    if FAULT == "once" and os.path.exists("started"):
        sys.exit("gone")
    decisions = 0
    for line in sys.stdin:
        command, *words = line.split()
        if command == "ugi":
            default = "false" if FAULT == "own-rules" else "true"
            say(f"id name {FAULT}\noption name LegalMoves type check default {default}\nugiok")
        elif command == "isready" and FAULT != "never-ready":
            say("readyok")
        elif command == "quit" and FAULT != "ignore-quit":
            return
        elif command == "go":
            decisions += 1
            move = words[words.index("searchmoves") + 1]
            if FAULT == "once":
                open("started", "w").close()
                return
            if decisions == 2 and not os.path.exists("misbehaved"):
                open("misbehaved", "w").close()
                misbehave(move)
            else:
                say("bestmove " + move)
    if FAULT == "ignore-quit":
        time.sleep(600)


main()
