"""Whatever a page sends is either understood or refused."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labyrinthus_access.web.protocol import FIELDS, ProtocolError, read_message
from tests.rig.serving import hello

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


@given(kind=st.sampled_from(sorted(FIELDS)), data=st.data())
def test_any_fields_are_either_read_or_refused(kind, data):
    message = {"type": kind, "version": 1} | {name: data.draw(VALUES) for name in FIELDS[kind]}
    try:
        assert read_message(json.dumps(message))["type"] == kind
    except ProtocolError as error:
        assert error.code == "malformed"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "malformed"),
        ("[" * 9000, "malformed"),
        ('{"type": []}', "malformed"),
        ('{"type": "key", "n": 1, "key": "c-c", "shift": false}', "malformed"),
        ('{"type": "key", "n": true, "key": "w", "shift": false}', "malformed"),
        ('{"type": "key", "n": 1, "key": "\\ud800", "shift": false}', "malformed"),
        ('{"type": "quiet", "n": 1, "cue": ' + "9" * 5000 + "}", "malformed"),
        (json.dumps(hello(page="../x")), "malformed"),
        (json.dumps(hello(version=2)), "version"),
        (json.dumps({"type": "line", "n": 1, "text": "x" * 16_000}), "too-large"),
        (json.dumps({"type": "upload", "n": 1, "size": 1, "data": "x" * 300_000}), "too-large"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_has_a_code_and_words(text, code):
    with pytest.raises(ProtocolError, match="Reload") as refused:
        read_message(text)
    assert refused.value.code == code
