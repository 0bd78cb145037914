"""The progress indicator of a long job."""

import sys
import time


def _is_interactive() -> bool:
    """Test whether standard error is a terminal or a notebook cell."""
    stream = sys.stderr
    return stream is not None and (
        type(stream).__module__.startswith("ipykernel") or stream.isatty()
    )


class ProgressLine:
    """One line on standard error, which is rewritten in place and erased at the end."""

    DELAY_SECONDS = 1.0

    def __init__(self, title: str, is_forced: bool) -> None:
        self._title = title
        self._is_forced = is_forced
        self._start_time = time.monotonic()
        self._text = ""

    def update(self, fraction: float) -> None:
        elapsed = time.monotonic() - self._start_time
        if self._is_forced or (elapsed >= self.DELAY_SECONDS and _is_interactive()):
            text = f"{self._title}: {fraction:4.0%}, {elapsed:.0f} s"
            if text != self._text:
                self._text = text
                print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def erase(self) -> None:
        if self._text:
            print(f"\r{' ' * len(self._text)}\r", end="", file=sys.stderr, flush=True)
