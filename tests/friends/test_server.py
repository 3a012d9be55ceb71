"""The server's guards for tables, over real sockets."""

import json
import os
import socket
import threading
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from websockets.sync.client import connect

from labyrinthus_access.storage.room_format import Plan
from labyrinthus_access.table.rooms.guest import new_secret
from labyrinthus_access.table.rooms.messages import Act, Farewell, Hello, News, Say
from labyrinthus_access.table.rooms.wire import read_reply, write_request
from labyrinthus_access.web.server.limits import Limits, Tally
from labyrinthus_access.web.server.placement import Placement
from labyrinthus_access.web.server.running import Server, address_of, listen
from tests.rig import wait_for
from tests.rig.friends import CODE
from tests.rig.proxy import free_port
from tests.rig.serving import Client

pytestmark = pytest.mark.slow
PLAN = Plan("labyrinthus", {})


class Site:
    def __init__(self, home, stack, **limits):
        listener, self.failures, self._stack = listen("127.0.0.1", 0), [], stack
        self.address = address_of(listener)
        placement = Placement(self.address, limits.pop("letters", ("a", "z")))
        server = Server("127.0.0.1", home, self.failures.append, Limits(**limits), placement)
        thread = threading.Thread(target=server.run, args=(listener,))
        thread.start()
        stack.callback(thread.join)
        stack.callback(server.stop)

    def knock(self, *, behind=None, **fields):
        """Returns the socket, with the hello and the first reply on it."""
        hello = Hello(**{"token": new_secret(), "session": new_secret(), "name": "Ana"} | fields)
        opening = connect(
            f"ws{self.address[4:]}seat?back={'1' if hello.returns else ''}",
            additional_headers={"X-Forwarded-For": behind} if behind else {},
            proxy=None,
        )
        line = self._stack.enter_context(opening)
        try:
            line.send(write_request(hello))
        finally:
            line.hello, line.reply = hello, read_reply(line.recv(10))
            return line  # noqa: B012 - a full server may have closed it before the hello

    def table(self):
        ana = self.knock(plan=PLAN)
        bo = self.knock(code=ana.reply.summary.code, name="Bo")
        return ana, bo, bo.reply.summary.code, bo.reply.play[0].position.number


def answer(line, request):
    line.send(write_request(request))
    while (reply := read_reply(line.recv(10))).answer is None:
        pass
    return reply.answer


@pytest.fixture
def site(home):
    with ExitStack() as stack:
        sites = []
        yield lambda **limits: sites.append(Site(home, stack, **limits)) or sites[-1]
    assert [one.failures for one in sites] == [[]] * len(sites)


def test_guessing_ends_after_ten_tries_and_locks_no_player_out(site):
    server = site()
    ana, _bo, code, position = server.table()
    guesses = [CODE, "../../x", "", *[CODE] * 7]
    assert [server.knock(code=guess).reply for guess in guesses] == [Farewell("code")] * 10
    # The right code and a wrong one now get the same answer, with a token or without.
    for returns in (False, True):
        for guess in (code, CODE):
            assert server.knock(code=guess, returns=returns).reply == Farewell("guesses")
    again = server.knock(code=code, token=ana.hello.token, returns=True)
    assert answer(again, Act(position)) == ""
    other = server.knock(code=code, name="Wim", watches=True, behind="192.0.2.9")
    assert isinstance(other.reply, News)


def test_a_wait_ends_and_one_household_counts_as_one(monkeypatch):
    tally, now = Tally(2, 600), time.monotonic()
    for address in ("2001:db8::1", "2001:db8::2"):
        tally.count(address)
    assert (tally.is_spent("2001:db8::3"), tally.is_spent("2001:db9::1")) == (True, False)
    monkeypatch.setattr(time, "monotonic", lambda: now + 601)
    assert not tally.is_spent("2001:db8::3")


@pytest.mark.parametrize(
    "limits", [{"connections": 2}, {"open_tables": 1}, {"stored_tables": 1}], ids=str
)
def test_past_a_limit_newcomers_are_refused_and_players_still_come_back(site, limits):
    server = site(**limits)
    ana, _bo, code, position = server.table()
    assert server.knock(plan=PLAN).reply == Farewell("full")
    again = server.knock(code=code, token=ana.hello.token, returns=True)
    assert answer(again, Act(position)) == ""


def test_one_address_opens_only_so_many_tables(site):
    server = site(new_tables=2)
    replies = [server.knock(plan=PLAN, behind="192.0.2.9").reply for _table in range(3)]
    assert [type(reply) for reply in replies] == [News, News, Farewell]


@pytest.mark.parametrize(
    "plan",
    [
        Plan("chess", {}),
        Plan("shifting", {}, people=5),
        Plan("shifting", {"size": "3"}),
        Plan("shifting", {"cards": ["x"]}),
        Plan("doolhof", {"board": {"format": 1}}),
        Plan("doolhof", {"quarry": "a1"}),
        Plan("labyrinthus", {"practice": "yes"}),
        Plan("labyrinthus", {}, clock=-1),
    ],
    ids=lambda plan: f"{plan.game} {plan.options}",
)
def test_a_plan_that_is_no_game_is_refused_and_leaves_nothing(site, home, plan):
    assert site().knock(plan=plan).reply == Farewell("plan")
    assert list(home.glob("tables/*")) == []


def test_a_flood_ends_its_own_connection_alone(site):
    ana, bo, _code, position = site(request_burst=20, requests_a_second=0).table()
    for _request in range(20):
        bo.send(write_request(Say("x")))
    while not isinstance(reply := read_reply(bo.recv(10)), Farewell):
        pass
    assert (reply.cause, answer(ana, Act(position))) == ("flood", "")


def test_an_abandoned_table_expires_and_one_of_yesterday_does_not(site, home):
    with ExitStack() as stack:
        first = Site(home, stack)
        tables = [first.table() for _table in range(2)]
    for (_ana, _bo, code, _position), days in zip(tables, (15, 1), strict=True):
        os.utime(home / "tables" / code / "table.json", (0, time.time() - days * 24 * 3600))
    server = site()
    wait_for(lambda: len(list(home.glob("tables/*"))) == 1, "the sweep")
    old, new = (server.knock(code=t[2], token=t[0].hello.token, returns=True) for t in tables)
    assert (old.reply, answer(new, Act(tables[1][3]))) == (Farewell("gone"), "")


def test_an_empty_table_leaves_the_memory_and_opens_again(site):
    server = site(tick_seconds=0.002)
    ana, bo, code, position = server.table()
    ana.close(), bo.close()
    # A second server can take the table only once the first has let it go.
    other = site()

    def seated():
        line = other.knock(code=code, token=ana.hello.token, returns=True)
        return isinstance(line.reply, News) and line

    assert answer(wait_for(seated, "the table"), Act(position)) == ""


def test_two_servers_with_one_folder_never_play_the_same_table(site):
    _ana, _bo, code, _position = site().table()
    assert site().knock(code=code, watches=True, name="Wim").reply == Farewell("elsewhere")


def test_a_damaged_table_is_named_and_left_as_it_is(site, home):
    (path := home / "tables" / CODE / "table.json").parent.mkdir(parents=True)
    path.write_text('{"format": 2}')
    assert site().knock(code=CODE).reply == Farewell("damaged")
    assert path.read_text() == '{"format": 2}'


def test_a_page_is_sent_on_to_a_table_that_is_elsewhere(site):
    server = site(letters=("m", "z"))
    for typed, link in ((CODE, server.address), (f"https://example.org/?table={CODE}", "")):
        page = Client(server.address)
        for line in ("with my", "play with", "join", typed):
            page.send("line", text=line)
        page.close()
        (cue,) = (cue for cue in page.cues if cue["kind"] == "open")
        assert cue["url"] == f"{link or 'https://example.org/'}?table={CODE}"


def refusal(run, address):
    result = run(["join", f"{address}?table={CODE}"])
    assert result.lines == []
    return result.status, result.error


def test_each_way_of_not_reaching_a_table_says_what_to_do(run, site, monkeypatch):
    status, told = refusal(run, f"http://127.0.0.1:{free_port()}/")
    assert (status, "can't be reached. Check the address" in told) == (1, True)
    status, told = refusal(run, address := site().address)
    assert (status, told[:23]) == (2, "No table has that code.")
    monkeypatch.setattr("labyrinthus_access.table.rooms.wire.VERSION", 2)
    status, told = refusal(run, address)
    assert (status, "another release of the game. Update" in told) == (1, True)


def test_a_server_without_tables_is_told_apart(run):
    class Quiet(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(403)

        def log_message(self, *_line):
            pass

    with HTTPServer(("127.0.0.1", 0), Quiet) as server:
        threading.Thread(target=server.handle_request).start()
        assert "has no tables" in refusal(run, f"http://127.0.0.1:{server.server_port}/")[1]


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ("host shifting --people 5", "--people can't be 5"),
        ("host doolhof --people 4 --bots 3", "is for 2 to 6 players"),
        ("host labyrinthus --practice", "Practice is for one keyboard"),
        ("host doolhof --server ftp://x", "not the address of a server"),
        ("host doolhof --server localhost --port 1", "are for a server of your own"),
        (f"host doolhof --name {'x' * 25}", "at most 24 letters"),
        ("join", "Give the invitation's link"),
        ("join apple river tiger lemon", "Add it with --server"),
        ("serve --letters z-a", "no range of letters"),
    ],
)
def test_bad_arguments_name_their_cause(run, arguments, fault):
    result = run(arguments)
    assert (result.status, fault in result.error) == (2, True), result.error


def test_a_port_that_is_in_use_is_refused(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(f"host doolhof --host 127.0.0.1 --port {taken.getsockname()[1]}")
    assert (result.status, "is in use" in result.error) == (2, True)


def test_nothing_but_a_hello_comes_first(site):
    with connect(f"ws{site().address[4:]}seat", proxy=None) as line:
        line.send(write_request(Act(0)))
        assert json.loads(line.recv(10)) == {"type": "farewell", "cause": "malformed"}
