"""Writing a record while its match is played."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from cardengine.errors import RecordError
from cardengine.machine.match import Match
from cardengine.records.format import End, Header, Step, encode, last_step


class Recorder:
    """Keeps a file equal to a match: call `follow` after the start, each action and each undo."""

    def __init__(self, file: BinaryIO, label: str, header: Header, steps: Sequence[Step] = ()):
        self.label = label
        self._file = file
        # After the header and after each step: the file's length, and the outcomes drawn.
        self._marks = [(self._write(encode(header)), 0)]
        for step in steps:
            self._add(step)

    @classmethod
    def create(cls, path: Path, header: Header, overwrite: bool = False) -> Recorder:
        with _writing(str(path)):
            if not overwrite and path.is_file() and path.stat().st_size:
                advice = "choose another name, continue it with --resume, or add --overwrite"
                raise RecordError(f"{path} already exists; {advice}", "file_exists")
            return cls._open(path, str(path), header)

    @classmethod
    def resume(cls, path: Path, header: Header, steps: Sequence[Step]) -> Recorder:
        """Go on with a record. It is written afresh beside itself, so a failure loses nothing."""
        real = path.resolve()
        fresh = real.with_name(f".{real.name}.{os.getpid()}")
        with _writing(str(path)):
            try:
                recorder = cls._open(fresh, str(path), header, steps)
                recorder.close()
                shutil.copymode(real, fresh)
                fresh.replace(real)
            finally:
                fresh.unlink(missing_ok=True)
            recorder._file = real.open("r+b", buffering=0)
            recorder._file.seek(0, os.SEEK_END)
        return recorder

    @classmethod
    def _open(cls, path: Path, label: str, header: Header, steps: Sequence[Step] = ()) -> Recorder:
        file = path.open("wb", buffering=0)
        try:
            return cls(file, label, header, steps)
        except BaseException:
            file.close()
            raise

    def follow(self, match: Match) -> None:
        marks = self._marks
        if len(marks) > match.step + 2:
            del marks[match.step + 2 :]
            with _writing(self.label):
                self._file.seek(marks[-1][0])
                self._file.truncate()
        elif len(marks) < match.step + 2:
            self._add(last_step(match, marks[-1][1]))
        if match.result:
            self._write(encode(End(*match.result)))

    def close(self) -> None:
        self._file.close()

    def _add(self, step: Step) -> None:
        length, outcomes = self._marks[-1]
        self._marks.append((length + self._write(encode(step)), outcomes + len(step.chance)))

    def _write(self, line: bytes) -> int:
        with _writing(self.label):
            written = 0
            while written < len(line):
                written += self._file.write(line[written:])
        return written


@contextmanager
def _writing(label: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RecordError(f"cannot write {label}: {error.strerror}", "cannot_write") from None
