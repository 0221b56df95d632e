"""A real server on loopback."""

import http.client
import json
from dataclasses import dataclass
from threading import Thread

import pytest

from lorefold.workbench.server import Workbench


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@pytest.fixture
def workbench(world_dir):
    workbench = Workbench(world_dir)
    thread = Thread(target=workbench.run, daemon=True)
    thread.start()
    yield workbench
    workbench.stop()
    thread.join()


@pytest.fixture
def ask(workbench):
    """ask(path, body, method=, headers=) -> Reply. It sends the token, unless it is given headers of its own."""

    def ask(path, body=None, method=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", workbench.port)
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        sent = {"Authorization": f"Bearer {workbench.token}"} if headers is None else headers
        try:
            connection.request(method or ("GET" if body is None else "POST"), path, content, sent)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    return ask
