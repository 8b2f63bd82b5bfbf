from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from misjump.files.reading import decode, decoded

LETTERS = st.characters(exclude_categories=["Cs"], exclude_characters="\r\ufeff")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@given(text=st.text(LETTERS).filter(lambda text: not text.startswith("\0")))
@example(text="extends: interstellar-wa×rs\nname: Thursday rules\n")
@example(text="# coding: cp1252\nname: Zoë\n")
def test_unicode_is_never_taken_for_anything_else(encoding, text):
    data = text.encode(encoding)
    assert (decode(data), decoded(data).warning(Path("a"))) == (text, "")


@pytest.mark.parametrize("text", ["Zoë", "“hi” — £5", "é" * 40])
def test_windows_1252_is_read_with_a_warning(text):
    data = text.encode("cp1252")
    assert decode(data) == text
    assert "read as Windows-1252" in decoded(data).warning(Path("a"))


@given(data=st.binary())
def test_any_bytes_give_some_text(data):
    assert "\r" not in decode(data)
