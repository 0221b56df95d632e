"""`--assist`, against a small chat server on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from lorefold.ingest.assist.endpoint import AssistError, Endpoint
from lorefold.world.store import Store

TEXT = {"notes.txt": "The party waited by the ford. Tinker mends nets for a living. They rode to Wickford at dawn."}
TINKER = {"name": "Tinker", "type": "character", "quote": "Tinker mends nets for a living."}


def completion(content, finish="stop", **more):
    return {"choices": [{"message": {"content": content, **more}, "finish_reason": finish}]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, request))
        status, body = self.server.reply(request) or (self.server.status, completion(self.server.answer))
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.status, server.reply = [], 200, lambda request: None
        server.answer = json.dumps({"entities": [TINKER]})
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_rules_alone_miss_a_name_that_is_an_ordinary_word(imported):
    assert "Tinker" not in imported(TEXT)


def test_a_proposal_whose_quote_is_in_the_source_becomes_a_chunk(imported, server):
    tinker = imported(TEXT, "--assist", server.url)["Tinker"]
    assert (tinker.type, tinker.summary) == ("character", "A person. " + TINKER["quote"])
    assert [path for path, _ in server.requests] == ["/v1/chat/completions"]


@pytest.mark.parametrize(
    "wrong", [{"quote": "Tinker is the lost king."}, {"name": "Tailor"}, {"type": "wizard"}, {"name": ["Tinker"]}]
)
def test_a_proposal_that_the_source_does_not_bear_out_is_dropped(imported, server, wrong):
    server.answer = json.dumps({"entities": [TINKER | wrong]})
    assert not {"Tinker", "Tailor"} & set(imported(TEXT, "--assist", server.url))


def test_an_answer_that_is_wrapped_in_talk_and_cut_short_still_counts(imported, server):
    server.answer = f'Sure! ```json\n{{"entities": [{json.dumps(TINKER)}, {{"name": "Wick'
    assert "Tinker" in imported(TEXT, "--assist", server.url)


def test_a_server_that_knows_no_schemas_is_asked_without_one(imported, server):
    server.reply = lambda request: "response_format" in request and (400, {"error": "Bad request"})
    assert "Tinker" in imported(TEXT, "--assist", server.url)


def test_options_that_a_server_refuses_are_dropped_once_for_the_whole_run(imported, server):
    def reply(request):
        name = next((name for name in ("max_tokens", "temperature") if name in request), None)
        return name and (400, {"error": {"message": f"'{name}' is not supported with this model."}})

    server.reply = reply
    assert "Tinker" in imported(TEXT | {"more.txt": "They slept in a barn. It rained."}, "--assist", server.url)
    assert len(server.requests) == 4
    assert {"max_completion_tokens", "response_format"} <= server.requests[-1][1].keys()


def test_thinking_is_switched_off_where_it_can_be(imported, server):
    server.reply = lambda request: request.get("reasoning_effort") != "none" and (200, completion("", "length"))
    assert "Tinker" in imported(TEXT, "--assist", server.url)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "cut", [completion(None, "length"), completion("<think>Hm", "length"), completion("{", "length", reasoning="Hm")]
)
def test_a_model_that_thinks_all_the_same_is_given_room(imported, server, cut):
    server.reply = lambda request: request["max_tokens"] < 2000 and (200, cut)
    assert "Tinker" in imported(TEXT, "--assist", server.url)


def test_what_a_model_only_thought_is_no_proposal(imported, server):
    server.answer = f'<think>{json.dumps(TINKER)}? No.</think>{{"entities": []}}'
    assert "Tinker" not in imported(TEXT, "--assist", server.url)


def test_a_server_that_is_loading_is_waited_for(imported, server):
    server.reply = lambda request: len(server.requests) < 4 and (503, {"error": {"message": "Loading model"}})
    assert "Tinker" in imported(TEXT, "--assist", server.url)


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ((404, {"error": {"message": "model 'default' not found"}}), "not found”); name a model with --assist-model"),
        ((400, {"error": "The prompt is too long"}), "400 (“The prompt is too long”)"),
        ((401, {"detail": "Bad key sesame\x1b[2J"}), "(“Bad key … [2J”)"),
        ((503, {"error": {"message": "Loading model"}}), "Loading model"),
        ((200, completion("", "length")), "gave no answer"),
        ((200, {"choices": []}), "not a chat completion"),
    ],
)
def test_a_failure_passes_on_what_the_server_said(server, reply, said):
    server.reply = lambda request: reply
    with pytest.raises(AssistError) as caught:
        Endpoint(server.url, key="sesame", timeout=1 if reply[0] == 503 else 60).ask("List.", "Text.", {})
    assert said in str(caught.value)


def test_answers_are_remembered_with_or_without_the_flag(imported, server):
    imported(TEXT, "--assist", server.url)
    server.answer = '{"entities": []}'
    for flags in (("--assist", server.url), ("--reread",)):
        assert not imported(TEXT, *flags)["Tinker"].retired
    assert len(server.requests) == 1


@pytest.mark.parametrize("fault", ["babbles", "fails", "redirects", "is gone"])
def test_a_useless_server_leaves_the_rules_and_a_warning(run, server, fault, tmp_path, write_files, world_dir):
    server.answer = "the the the the"
    server.status = {"fails": 500, "redirects": 307}.get(fault, 200)
    if fault == "is gone":
        server.shutdown()
        server.server_close()
    outcome = run("import", write_files(tmp_path / "input", TEXT), "--assist", server.url)
    assert outcome.status == 0
    assert "the model was of no use" in outcome.out + outcome.err
    assert "Wickford" in {card.name for card in Store(world_dir).catalog}
    assert len(server.requests) <= 1


def test_what_is_no_web_address_is_refused(run, tmp_path, write_files):
    outcome = run("import", write_files(tmp_path / "input", TEXT), "--assist", "my-model")
    assert outcome.status == 2
    assert "web address" in outcome.err
