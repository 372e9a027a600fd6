"""Exchanges JSON lines with the suite. You need not change this file."""

import json
import os
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from typing import Any

Reply = dict[str, Any]

# Only replies may reach standard output, so everything else goes to the log.
_replies = os.fdopen(os.dup(1), "w", encoding="ascii")
os.dup2(2, 1)

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[][{}]|[^][{}:,\s]+')


def _parse(line: str) -> dict[str, Any]:
    try:
        return dict(json.loads(line))
    except RecursionError:
        pass
    # The recursion limit stays as it is, because it applies to your code too.
    levels: list[list[Any]] = [[]]
    for token in _TOKEN.findall(line):
        if token in ("[", "{"):
            levels.append([])
        elif token == "]":
            items = levels.pop()
            levels[-1].append(items)
        elif token == "}":
            items = levels.pop()
            levels[-1].append(dict(zip(items[::2], items[1::2], strict=True)))
        else:
            levels[-1].append(json.loads(token))
    return dict(levels[0][0])


def serve(description: Reply, calls: Mapping[str, Callable[[Any], Reply]]) -> None:
    """Answers one call at a time, until standard input ends."""
    handlers = {"describe": lambda _: description, **calls}
    for line in sys.stdin:
        call = _parse(line)
        try:
            reply = handlers[call["op"]](call["request"])
            answer = json.dumps({"id": call["id"], "reply": reply}, allow_nan=False)
        except Exception as error:  # noqa: BLE001
            traceback.print_exc()
            answer = json.dumps({"id": call["id"], "error": repr(error)})
        print(answer, file=_replies, flush=True)
