"""Asks an OpenAI-compatible chat server, and adapts to what that server accepts."""

from __future__ import annotations

import http.client
import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from lorefold.ingest.readers.json_value import JsonValue
from lorefold.world.errors import LorefoldError
from lorefold.world.text import clip

_LONGEST_ANSWER = 1 << 20  # bytes
_LONGEST_MESSAGE = 300  # characters
_SPARE_TOKENS = 150
_THINKING_TOKENS = 8000
_REFUSED = (400, 422)
_BUSY = (429, 503)  # llama.cpp answers 503 while it loads its model
_USUAL_WAIT = 2  # seconds
_THOUGHTS = re.compile(r"\A.*</think>|<think>.*", re.S)


class AssistError(Exception):
    """The server gave nothing usable. `status` is its HTTP status, if it gave one."""

    def __init__(self, cause: str, status: int = 0) -> None:
        super().__init__(cause)
        self.status = status


@dataclass(slots=True)
class Endpoint:
    """`url` is the API's base, such as `http://127.0.0.1:8080/v1`."""

    url: str
    model: str = ""
    key: str = field(default="", repr=False)
    timeout: float = 180.0
    # What the server has shown of itself, so that later requests suit it at once.
    _refused: set[str] = field(default_factory=set, compare=False)
    _thinks: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_usable = False
        if not is_usable:
            raise LorefoldError(f"--assist needs a web address such as http://127.0.0.1:8080/v1, not {self.url!r}.")

    def ask(self, instructions: str, text: str, schema: Mapping[str, object]) -> str:
        """The model's answer, without its thoughts."""
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": text}]
        while True:
            options = self._options(text, schema)
            try:
                answer = self._post_when_ready({"model": self.model or "default", "messages": messages, **options})
            except AssistError as error:
                if error.status not in _REFUSED or not options:
                    self._refused.clear()  # the options were not at fault
                    raise
                # Where its message names no option, the least known one goes first.
                self._refused.add(next((name for name in options if name in str(error)), next(iter(options))))
                continue
            choice = next(iter(answer["choices"]), JsonValue())
            if "message" not in choice:
                raise AssistError("its answer is not a chat completion")
            content = _THOUGHTS.sub("", choice["message.content"].text).strip()
            has_thought = choice.first_text("message.reasoning", "message.reasoning_content") or (
                content != choice["message.content"].text
            )
            if choice["finish_reason"].text != "length" or (content and (self._thinks or not has_thought)):
                return content
            if self._thinks:
                raise AssistError(f"it thought for over {_THINKING_TOKENS:,} tokens and gave no answer")
            self._thinks = True

    def _options(self, text: str, schema: Mapping[str, object]) -> dict[str, object]:
        room = _SPARE_TOKENS + len(text) // 3 + _THINKING_TOKENS * self._thinks  # to quote it all, but not to babble
        options = {
            "reasoning_effort": "none",
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "entities", "strict": True, "schema": schema},
            },
            "temperature": 0,
            "max_completion_tokens" if "max_tokens" in self._refused else "max_tokens": room,
        }
        return {name: value for name, value in options.items() if name not in self._refused}

    def _post_when_ready(self, request: Mapping[str, object]) -> JsonValue:
        deadline = time.monotonic() + self.timeout
        while True:
            response, body = self._post(request)
            if response.status == 200:
                return JsonValue(body).parsed
            asked = response.getheader("Retry-After", "")
            wait = max(int(asked), 0.1) if asked.isdecimal() else _USUAL_WAIT
            if response.status not in _BUSY or "insufficient_quota" in body or time.monotonic() + wait > deadline:
                raise AssistError(self._complaint(response.status, body), response.status)
            time.sleep(wait)

    def _complaint(self, status: int, body: str) -> str:
        said = JsonValue(body).parsed.first_text("error.message", "error", "message", "detail") or body
        said = said.replace(self.key, "…") if self.key else said  # the report is kept with the world
        said = clip(" ".join("".join(c if c.isprintable() else " " for c in said).split()), _LONGEST_MESSAGE)
        advice = "; name a model with --assist-model" if status == 404 and not self.model else ""
        return f"it answered with HTTP status {status}" + (f" (“{said}”)" if said else "") + advice

    def _post(self, request: Mapping[str, object]) -> tuple[http.client.HTTPResponse, str]:
        """`http.client` follows no redirect and uses no proxy, so the text goes to this address and no other."""
        parts = urlsplit(self.url)
        path = (parts.path.rstrip("/") or "/v1").removesuffix("/chat/completions") + "/chat/completions"
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self.key}"} if self.key else {})
        connect = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
        try:
            connection = connect(parts.hostname or "", parts.port, timeout=self.timeout)
            try:
                connection.request("POST", f"{path}?{parts.query}".rstrip("?"), json.dumps(request).encode(), headers)
                response = connection.getresponse()
                return response, response.read(_LONGEST_ANSWER).decode(errors="replace")
            finally:
                connection.close()
        except (OSError, http.client.HTTPException, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
            raise AssistError(f"it could not be reached ({cause})") from None
