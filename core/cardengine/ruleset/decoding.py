"""Bytes to text, for files as editors on any system save them."""

from __future__ import annotations

import codecs
import re
from pathlib import Path

from cardengine.errors import Place, Problem, RulesetError
from cardengine.ruleset.limits import MAX_BYTES

# UTF-32 goes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_ONE_SCRIPT = re.compile("[\u0370-\u03ff]+|[\u0400-\u052f]+|[\u0590-\u05ff]+|[\u0600-\u06ff]+")


def read_text(path: Path, label: str) -> str:
    try:
        if not path.is_file():
            raise RulesetError([Problem(Place(label, 1, 1), "this is not a file that can be read")])
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"cannot read the file: {error.strerror}"
        raise RulesetError([Problem(Place(label, 1, 1), message)]) from None
    if len(data) > MAX_BYTES:
        raise too_large(label)
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        place = Place(label, data.count(b"\n", 0, error.start) + 1, 1)
        message = "the file is not text in UTF-8, UTF-16 or GBK; save it as UTF-8"
        raise RulesetError([Problem(place, message)]) from None


def too_large(label: str) -> RulesetError:
    message = f"the file is larger than the limit of {MAX_BYTES // 1024} KiB"
    return RulesetError([Problem(Place(label, 1, 1), message)])


def decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if (even := data[0:200:2].count(0)) + (odd := data[1:200:2].count(0)) > min(len(data), 200) / 8:
        return data.decode("utf-16-be" if even > odd else "utf-16-le")
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError as error:
        try:
            text = data.decode("gb18030")
        except UnicodeDecodeError:
            raise error from None
        if _is_western(data):
            raise
        return text
    return data.decode("gb2312") if _is_chinese_in_disguise(data, text) else text


def _is_western(data: bytes) -> bool:
    """Windows-1252 often passes as GBK, each accent swallowing the letter after it."""
    return not re.search(rb"[\x80-\xff]{2}", data)


def _is_chinese_in_disguise(data: bytes, text: str) -> bool:
    """Short GBK can be valid UTF-8: 牛牛 reads as ţţ. Real UTF-8 has its accents inside words."""
    if text.isascii() or max(text) > "\u07ff":
        return False
    try:
        data.decode("gb2312")
    except UnicodeDecodeError:
        return False
    if re.search("[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][A-Za-z]", text):
        return False
    runs = re.findall("[^\x00-\x7f]+", text)
    return any(not _ONE_SCRIPT.fullmatch(run) and (len(run) > 1 or run > "\xff") for run in runs)
