"""The progress bar, and stopping at any point with Ctrl-C or another signal."""

import contextlib
import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time
from typing import Any

from support import BICOMM, TIMEOUT_SECONDS, WOMEN, CommandTest, random_edges, tsv


class Running(CommandTest):
    def start(self, *arguments: str, **options: Any) -> subprocess.Popen[bytes]:
        # A shell starts its background jobs, these tests perhaps, with Ctrl-C ignored.
        options.setdefault("preexec_fn", lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        options.setdefault("stderr", subprocess.PIPE)
        process = subprocess.Popen([BICOMM, *arguments], stdin=subprocess.PIPE, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def feed(self, process: subprocess.Popen[bytes]) -> None:
        """More than a pipe holds, so on return the command is reading, and then waits for more."""
        process.stdin.write(b"a\tx\t1\n" * 200_000)
        process.stdin.flush()


class Stopping(Running):
    def setUp(self) -> None:
        super().setUp()
        self.write("old.tsv", "precious")

    def assert_stops(self, process: subprocess.Popen[bytes], number: int, *others: str) -> None:
        process.send_signal(number)
        self.assertEqual(process.wait(TIMEOUT_SECONDS), -number)
        self.assertEqual(set(os.listdir()), {"old.tsv", *others})
        self.assertEqual(self.read("old.tsv"), "precious")

    def test_while_waiting_for_input(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            process = self.start("detect", "-", "-o", "old.tsv", "--summary", "new.json")
            self.feed(process)
            self.assert_stops(process, number)

    def test_while_searching(self) -> None:
        self.write("web.tsv", tsv(random_edges(10000, 60000)))
        os.mkfifo("pipe")  # nothing reads it, so however quick the search, the run cannot end
        outputs = ("-o", "old.tsv", "--summary", "pipe")
        process = self.start("detect", "web.tsv", "--effort=best", "--chi=1", *outputs)
        self.assertIn(b"Read web.tsv", process.stderr.readline())
        self.assertIn(b"edges", process.stderr.readline())
        self.assert_stops(process, signal.SIGINT, "web.tsv", "pipe")

    def test_while_writing(self) -> None:
        os.mkfifo("pipe")  # nothing reads it, so the run waits with its table half-way to old.tsv
        process = self.start("detect", WOMEN, "-o", "old.tsv", "--summary", "pipe")
        self.assertTrue(any(line.startswith(b"Q_b") for line in process.stderr))
        self.assertEqual(len(os.listdir()), 3)
        self.assert_stops(process, signal.SIGINT, "pipe")

    def test_an_ignored_signal_stays_ignored(self) -> None:
        def as_nohup() -> None:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)

        process = self.start("detect", "-", "-o", "old.tsv", preexec_fn=as_nohup)
        self.feed(process)
        process.send_signal(signal.SIGHUP)
        process.stdin.close()
        process.stdin = None
        self.assertEqual(process.wait(TIMEOUT_SECONDS), 0)


class ProgressBar(Running):
    def slow_read(self, *options: str, terminal: str = "xterm") -> str:
        """What a terminal of 40 columns is sent during a read that outlasts the bar's delay."""
        screen, line = pty.openpty()
        self.addCleanup(os.close, screen)
        fcntl.ioctl(line, termios.TIOCSWINSZ, struct.pack("4H", 24, 40, 0, 0))
        environment = {**os.environ, "TERM": terminal}
        process = self.start("detect", "-", "-o", "out.tsv", *options, stderr=line, env=environment)
        os.close(line)
        self.feed(process)
        time.sleep(0.3)
        self.feed(process)
        process.stdin.close()
        process.stdin = None
        shown = b""
        with contextlib.suppress(OSError):  # how Linux reports that the command has ended
            while select.select([screen], [], [], TIMEOUT_SECONDS)[0] and (
                more := os.read(screen, 4096)
            ):
                shown += more
        self.assertEqual(process.wait(TIMEOUT_SECONDS), 0)
        return shown.decode()

    def test_the_bar_fits_and_is_erased(self) -> None:
        bars, _, summary = self.slow_read().partition("\r\033[KRead standard input")
        self.assertRegex(bars, r"^(\rreading \[[-#]+\] +\d+% +[\d.]+ s\033\[K)+$")
        self.assertLess(max(map(len, bars.replace("\033[K", "").split("\r"))), 40)
        self.assertIn("Q_b", summary)

    def test_no_bar_where_it_is_unwanted(self) -> None:
        self.assertEqual(self.slow_read("--quiet"), "")
        self.assertTrue(self.slow_read(terminal="dumb").startswith("Read standard input"))
