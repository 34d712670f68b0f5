import http.client
import json
import os
import signal
import socket
import time
from urllib.parse import urlsplit

import pytest
from drawn import rows_of, save_lines
from support import save_text
from waitress.trigger import trigger

import crackseg
from crackseg.exports.views import photo_id
from crackseg.review.app import create_app

A = f"/secret/api/photos/{photo_id('a')}"


@pytest.fixture
def client(desk):
    return create_app(desk, "secret").test_client()


def decide(client, action, **options):
    body = {"action": action, "revision": client.get(A).json["revision"]}
    return client.post(f"{A}/decisions", json=body, **options)


@pytest.mark.parametrize(
    "path", ["/", "/api/inspection", "/wrong/", "/secretx/api/inspection", "/é/"]
)
def test_nothing_is_served_without_the_token(client, path):
    answer = client.get(path)
    assert (answer.status_code, b"secret" in answer.data) == (403, False)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.com"},
        {"Host": "localhost.example.com"},
        {"Origin": "http://example.com"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
    ],
)
def test_other_hosts_and_origins_are_refused(client, desk, headers):
    assert client.get("/secret/", headers=headers).status_code == 403
    assert decide(client, {"kind": "check"}, headers=headers).status_code == 403
    assert not desk.open("a").record.notes.checked


def test_only_the_reports_own_files_are_served(client, out):
    private = save_text(out.parent / "private.txt", "private")
    (out / "report/link.txt").symlink_to(private)
    assert client.get("/secret/files/report.html").status_code == 200
    for path in (
        "files/../private.txt",
        "files/report/../../private.txt",
        "files/report/%2e%2e/.crackseg/inspection.json",
        "files/report/link.txt",
        "files/report/%00",
        "static/..%2fapp.py",
        "api/photos/..%2f..%2fprivate.txt/picture",
    ):
        assert client.get(f"/secret/{path}").status_code == 404, path


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"kind": "accept", "cracks": [99]}, "has no crack 99"),
        ({"kind": "undo"}, "no decision to undo"),
        ({"kind": "add", "start": [1, 1], "end": [2, 2]}, "apart"),
        ({"kind": "add", "start": [1, float("nan")], "end": [2, 2]}, "Input should be"),
        ({"kind": "ruler", "start": [0, 0], "end": [99, 0], "length": -1}, "greater than 0"),
        ({"kind": "describe_crack", "crack": 1, "gauge": 300}, "Check the number"),
        ({"kind": "describe_crack", "crack": 3, "note": "x"}, "Accept it first"),
        ({"kind": "reject_area", "polygon": [[900, 0], [990, 0], [990, 50]]}, "No crack lies"),
        ({"kind": "explode"}, "explode"),
    ],
)
def test_a_decision_that_cannot_be_made_says_why_and_changes_nothing(client, action, message):
    before = client.get(A).json
    answer = decide(client, action)
    assert answer.status_code in (400, 422)
    assert message in answer.json["error"]
    assert client.get(A).json == before


def test_a_name_that_is_not_unicode_is_shown_and_handed_in(out):
    save_lines(out.parent / "photos" / os.fsdecode(b"br\xfccke.png"), (80, 12))
    crackseg.predict(out.parent / "photos", out, mm_per_px=0.1)
    client = create_app(crackseg.open_desk(out), "secret").test_client()
    widest = client.get("/secret/api/inspection").json["photos"][0]
    assert widest["label"].endswith("cke.png")
    assert client.get(f"/secret/api/photos/{widest['id']}/picture").mimetype == "image/jpeg"
    formats = {"formats": ["pdf", "xlsx", "dxf"]}
    assert client.post("/secret/api/exports", json=formats).status_code == 200


def test_two_windows_do_not_overwrite_each_others_cover(client):
    def describe(**given):
        return client.patch("/secret/api/inspection", json=given)

    describe(structure="North", was={"structure": ""})
    assert describe(structure="South", was={"structure": ""}).status_code == 409
    cover = describe(date="4 May", was={"date": ""}).json["cover"]
    assert (cover["structure"], cover["date"]) == ("North", "4 May")


def test_a_port_in_use_is_named(cli, out):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cli("review", out, "--no-browser", "--port", taken.getsockname()[1])
    assert (outcome.status, "Give another --port" in outcome.err) == (1, True)


def test_ctrl_c_ends_the_server_even_while_it_holds_a_lock(out, monkeypatch):
    handle_read, addresses = trigger.handle_read, []

    def interrupted(self):
        monkeypatch.setattr(trigger, "handle_read", handle_read)
        self.lock.acquire()
        signal.raise_signal(signal.SIGINT)
        self.lock.release()
        handle_read(self)

    def request(url):
        addresses.append(("127.0.0.1", urlsplit(url).port))
        browser.connect(addresses[0])
        browser.sendall(b"GET / HTTP/1.0\r\n\r\n")

    monkeypatch.setattr(trigger, "handle_read", interrupted)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with socket.socket() as browser:
        crackseg.serve_review(out, browser=False, ready=request)
    signal.signal(signal.SIGINT, handler)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(addresses[0])


def ask(url, path, body=None, **headers):
    address = urlsplit(url)
    connection = http.client.HTTPConnection(address.netloc)
    headers |= {"Content-Type": "application/json"}
    method, text = ("POST", json.dumps(body)) if body else ("GET", None)
    connection.request(method, address.path + path, text, headers)
    answer = connection.getresponse()
    return answer.status, json.load(answer)


def reject(url, number):
    path = f"api/photos/{photo_id('a')}"
    action = {"kind": "reject", "cracks": [number]}
    body = {"action": action, "revision": ask(url, path)[1]["revision"]}
    assert ask(url, f"{path}/decisions", body)[0] == 200


def listed(out):
    return [row["crack"] for row in rows_of(out / "cracks.csv") if row["photo"] == "a.png"]


@pytest.mark.slow
def test_decisions_outlast_the_server_and_reach_the_tables_unasked(serve, out):
    server, url = serve(out)
    assert url.startswith("http://127.0.0.1:")
    assert ask(url, "api/inspection", Host="example.com")[0] == 403
    assert ask(url, "api/inspection", Origin="http://example.com")[0] == 403
    reject(url, 1)
    server.kill()
    server.wait()

    server, url = serve(out)
    deadline = time.monotonic() + 120
    while listed(out) != ["2"]:
        assert time.monotonic() < deadline
        time.sleep(0.2)
    reject(url, 2)
    server.send_signal(signal.SIGINT)
    assert (server.wait(), listed(out)) == (0, [])
