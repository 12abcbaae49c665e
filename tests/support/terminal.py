"""Runs the program on a pseudo-terminal, and keeps an emulated screen of it."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time

import pyte

from program import KAVADE


class Terminal:
    def __init__(self, *words, rows=30, columns=100, **variables):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.resize(rows, columns)
        self.settings_before = termios.tcgetattr(self.slave)
        environment = {**os.environ, "TERM": "linux", "LC_ALL": "C.UTF-8", "NO_COLOR": "",
                       **variables}
        self.process = subprocess.Popen(
            [KAVADE, *map(str, words)], stdin=self.slave, stdout=self.slave, stderr=self.slave,
            env=environment, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def type(self, keys):
        os.write(self.master, keys.encode())

    def text(self):
        return "\n".join(self.screen.display)

    def read(self):
        if not select.select([self.master], [], [], 0.05)[0]:
            return False
        chunk = os.read(self.master, 65536)
        self.raw += chunk
        self.stream.feed(chunk)
        return True

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.text()
            self.read()

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text())

    def finish(self):
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read():
            pass
        return self.process.returncode

    def is_restored(self):
        return termios.tcgetattr(self.slave) == self.settings_before
