"""Runs library calls so that Ctrl-C cancels them and exceptions in callbacks reach the caller."""

from __future__ import annotations

import _thread
import contextvars
import ctypes
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from . import _c_api as c
from ._library import Function, Handle, create_handle
from ._progress import ProgressLine

T = TypeVar("T")

Progress = Callable[[float], object] | bool | None

_POLL_SECONDS = 0.1  # an unbounded wait cannot be interrupted on Windows
_RECORD_PROGRESS = ctypes.cast(c.bicomm_record_progress.native, c.bicomm_progress_fn)


class Task:
    """The cancellation state and the callbacks of one operation."""

    def __init__(self, title: str, progress: Progress = False) -> None:
        self.timed_out = False
        self._title = title
        self._progress = progress
        self._state = (ctypes.c_int32 * 2)()  # as bicomm_record_progress() defines it
        self._failures: list[BaseException] = []
        self._retained: list[object] = []

    @property
    def is_cancelled(self) -> bool:
        return bool(self._state[0])

    def retain(self, value: T) -> T:
        """Keep a callback or a vtable alive until run() returns."""
        self._retained.append(value)
        return value

    def call_guarded(self, function: Callable[..., T], *arguments: Any) -> T | None:
        """Return None if the task is cancelled. An exception cancels it, and run() raises it."""
        try:
            return None if self.is_cancelled else function(*arguments)
        except BaseException as reason:
            self._failures.append(reason)
            self._state[0] = 1
            return None

    def make_callback(self, callback_type: Any, function: Any, failure_value: int) -> Any:
        """Return a C function pointer that calls `function` through call_guarded()."""

        def call_function(*arguments: Any) -> int:
            result = self.call_guarded(function, *arguments)
            return failure_value if result is None else result

        return self.retain(callback_type(call_function))

    def make_progress_callback(self) -> tuple[Any, Any]:
        """Return a bicomm_progress_fn and its user pointer."""
        progress = self._progress
        if not callable(progress):
            return _RECORD_PROGRESS, ctypes.addressof(self._state)

        def report_progress(_: Any, fraction: float) -> int:
            progress(fraction)
            return 0

        return self.make_callback(c.bicomm_progress_fn, report_progress, 1), None

    def call(self, function: Function, *arguments: Any) -> None:
        self.timed_out |= function(*arguments) == c.BICOMM_TIME_LIMIT

    def create_handle(self, function: Function, *arguments: Any) -> Handle:
        return create_handle(function, *arguments, call=self.call)

    def collect_output(self, function: Function, *arguments: Any) -> bytes:
        """Call a function whose first parameters are a bicomm_write_fn and its user pointer."""
        blocks = []

        def append_block(_: Any, data: int, length: int) -> int:
            blocks.append(ctypes.string_at(data, length))
            return 0

        function(self.make_callback(c.bicomm_write_fn, append_block, 1), None, *arguments)
        return b"".join(blocks)

    def run(self, work: Callable[[], T]) -> T:
        """Return work(), or raise the first exception of `work` or of a callback."""
        results: list[T] = []

        def run_guarded() -> None:
            self.call_guarded(lambda: results.append(work()))

        if threading.get_ident() == threading.main_thread().ident or self._progress is True:
            self._run_on_worker_thread(run_guarded)
        else:
            run_guarded()
        # Both lists are in reference cycles, which would delay the release of library memory.
        self._retained.clear()
        del self._failures[1:]
        if self._failures:
            raise self._failures.pop()
        return results[0]

    def _run_on_worker_thread(self, function: Callable[[], None]) -> None:
        """Wait for `function`, display its progress, and cancel it if interrupted.

        Signal handlers run on the main thread, and ctypes discards what one raises while a callback
        starts or ends. Thread and Event are unsuitable: an interrupt can leave their locks held.
        """
        has_started = has_finished = False
        finish_lock = threading.Lock()
        finish_lock.acquire()
        line = ProgressLine(self._title, is_forced=self._progress is True)

        def run_and_notify() -> None:
            nonlocal has_started, has_finished
            has_started = True
            function()
            has_finished = True
            finish_lock.release()

        try:
            _thread.start_new_thread(contextvars.copy_context().run, (run_and_notify,))
            while not finish_lock.acquire(timeout=_POLL_SECONDS):
                if self._progress is None or self._progress is True:
                    line.update(self._state[1] / 1e6)
        except BaseException:
            self._state[0] = 1
            while has_started and not has_finished:
                finish_lock.acquire(timeout=_POLL_SECONDS)
            self._failures.clear()
            raise
        finally:
            line.erase()
