"""deploy/nginx.conf, before real replicas and, for faults that need a cue, before mock ones."""
import gzip
import http.client
import itertools
import json
import re
import signal
import socket
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from shipped import PAGE
from stack import DEPLOY, PROGRAM, PROXY, StackCase, new_hosts
from support.cases import (GAME, SOLUTION, Reply, connect, exchange, output_of, request,
                           wait_until)

MAX_BODY = 262144


def send_raw(data):
    with socket.create_connection(PROXY, timeout=30) as link:
        link.sendall(data)
        reply = http.client.HTTPResponse(link)
        reply.begin()
        return Reply(reply.status, reply.headers, reply.read())


class ProxyCase(StackCase):
    def assert_problem(self, reply, status, code):
        problem = json.loads(reply.body)
        self.assertEqual((reply.status, problem["status"], problem["code"]), (status, status, code))
        self.assertEqual(set(problem), {"type", "status", "title", "code", "detail"})
        self.assertEqual(problem["type"], f"/openapi.yaml#{code}")
        self.assertTrue(reply.body.endswith(b"}\n"))
        self.assertEqual(reply.headers["Content-Type"], "application/problem+json")
        self.assertEqual(reply.headers.get_all("Access-Control-Allow-Origin"), ["*"])
        self.assertEqual(reply.headers["Retry-After"], "1" if status in (429, 502) else None)
        self.assertTrue(reply.headers["X-Request-Id"])

    def assert_solves(self, body=GAME):
        self.assertEqual(json.loads(request(PROXY, "/solve", body).body), SOLUTION)


class Serving(ProxyCase):
    def setUp(self):
        super().setUp()
        self.hosts = self.start_stack()

    def test_every_public_route(self):
        self.assert_serves_every_route(PROXY, but=["/metrics"])

    def test_metrics_are_hidden_however_spelled(self):
        for path in "/metrics", "/metrics?x", "/%6detrics", "//metrics", "/web/../metrics":
            self.assert_problem(request(PROXY, path), 404, "not_found")
        self.assertEqual(request((self.hosts[0], 8080), "/metrics").status, 200)

    def test_a_replicas_error_passes_through(self):
        reply = request(PROXY, "/solve", '{"even":["1"]}')
        self.assertEqual((reply.status, json.loads(reply.body)["pointer"]), (422, "/even/0"))

    def test_the_body_limit_is_the_services_own(self):
        self.assert_solves(GAME.ljust(MAX_BODY))
        over = GAME.ljust(MAX_BODY + 1).encode()
        self.assertEqual(request((self.hosts[0], 8080), "/solve", over).status, 413)
        for body in over, over * 10, iter([over]):  # the last goes chunked
            self.assert_problem(request(PROXY, "/solve", body), 413, "body_too_large")

    def test_unreadable_requests(self):
        post = b"POST /solve HTTP/1.1\r\nHost: x\r\n"
        for data in (
            b"nonsense\r\n\r\n",
            b"GET /%zz HTTP/1.1\r\nHost: x\r\n\r\n",
            b"GET / HTTP/3.0\r\n\r\n",
            b"TRACE / HTTP/1.1\r\nHost: x\r\n\r\n",
            b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n",
            post + b"X-Long: " + b"a" * 9000 + b"\r\n\r\n",
            post + b"Content-Length: 1\r\nContent-Length: 2\r\n\r\n",
            post + b"Transfer-Encoding: gzip\r\n\r\n",
            post + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n",
        ):
            with self.subTest(data[:70]):
                self.assert_problem(send_raw(data), 400, "bad_request")

    def test_the_rate_limit_is_per_client(self):
        with closing(connect(PROXY, "127.0.2.1")) as link:
            replies = [exchange(link, "/solve", GAME) for _ in range(1000)]
        self.assertEqual({reply.status for reply in replies[:200]}, {200})
        self.assert_problem(next(r for r in replies if r.status != 200), 429, "rate_limited")
        self.assert_solves()

    def test_the_page_loads_seven_times_at_once_and_leaves_the_api_its_burst(self):
        with closing(connect(PROXY, "127.0.2.2")) as link:
            statuses = {exchange(link, path).status for path in PAGE * 7}
            statuses |= {exchange(link, "/solve", GAME).status for _ in range(200)}
        self.assertEqual(statuses, {200})

    def test_the_pages_files_have_a_limit_too(self):
        with closing(connect(PROXY, "127.0.2.3")) as link:
            replies = (exchange(link, "/web/icon.svg") for _ in range(100000))
            self.assert_problem(next(r for r in replies if r.status != 200), 429, "rate_limited")

    def test_files_are_compressed_and_not_sent_twice(self):
        accept = {"Accept-Encoding": "gzip"}
        for path in *PAGE, "/openapi.yaml":
            with self.subTest(path):
                plain, packed = request(PROXY, path), request(PROXY, path, headers=accept)
                self.assertEqual(gzip.decompress(packed.body), plain.body)
                self.assertIn("Accept-Encoding", packed.headers.get_all("Vary"))
                for reply in plain, packed:
                    again = request(PROXY, path, headers=accept | {"If-None-Match": reply.headers["ETag"]})
                    self.assertEqual((again.status, again.body), (304, b""))

    def test_request_ids(self):
        def id_for(sent):
            return request(PROXY, "/solve", GAME, {"X-Request-Id": sent}).headers["X-Request-Id"]
        self.assertEqual(id_for("order-17"), "order-17")
        made = id_for('no "good"')
        self.assertRegex(made, "^[0-9a-f]{32}$")
        wait_until(lambda: made in self.log.read_text(), "nginx logs the id that the replica got")

    def test_upstream_connections_are_kept(self):
        def sockets():  # a closed one stays listed for a minute
            rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()]
            ends = {f"{socket.inet_aton(host)[::-1].hex().upper()}:1F90" for host in self.hosts}
            return {frozenset(row[1:3]) for row in rows if ends & set(row[1:3])}
        before = sockets()
        for _ in range(50):
            self.assert_solves()
        self.assertTrue(before)
        self.assertEqual(sockets() - before, set())

    def test_timeouts_fit_the_services_defaults(self):
        def nginx(directive):
            configs = "".join(path.read_text() for path in DEPLOY.rglob("*.conf"))
            return 1000 * max(map(int, re.findall(rf"{directive} (\d+)s;", configs)))

        def service(flag):
            return int(re.search(rf"(?s){flag} .*?Default: (\d+)", output_of(PROGRAM, "--help"))[1])
        self.assertLess(nginx("keepalive_timeout"), service("--idle-timeout-ms"))
        self.assertGreater(nginx("proxy_read_timeout"), service("--solve-timeout-ms"))

    def test_scaling_and_recreating_need_no_restart(self):
        self.start_replica()
        self.wait_for_routing()
        for host in list(self.dns.hosts):
            self.dns.hosts.remove(host)
            self.processes[host].kill()
            self.processes[host].wait()
        self.assert_problem(request(PROXY, "/solve", GAME), 502, "unavailable")
        wait_until(lambda: request(PROXY, "/") and not self.attempts()[-1], "nginx has no replica")
        self.assert_problem(request(PROXY, "/solve", GAME), 502, "unavailable")
        self.start_replica()
        self.wait_for_routing()
        self.assert_solves()


class OldClients(ProxyCase):
    def test_a_replica_gets_a_host_even_if_the_client_sent_none(self):
        self.start_mock(lambda: 200)
        self.start_nginx()
        self.assertEqual(send_raw(b"GET /health HTTP/1.0\r\n\r\n").status, 200)


class Retries(ProxyCase):
    def test_a_503_goes_to_another_replica_without_barring_the_first(self):
        busy = self.start_mock(lambda: 503)
        self.start_replica()
        self.start_nginx()
        for _ in range(10):
            self.assert_solves()
        self.assertGreater(len(busy.bodies), 2)

    def post_to_two_mocks(self, behave):
        """The reply, and how many times the request reached a replica."""
        mocks = self.start_mock(behave), self.start_mock(behave)
        self.start_nginx()
        return request(PROXY, "/solve", GAME), sum(len(mock.bodies) for mock in mocks)

    def test_the_last_503_reaches_the_client(self):
        reply, tries = self.post_to_two_mocks(lambda: 503)
        self.assertEqual((reply.status, reply.body, tries), (503, b"from the mock", 2))

    def test_a_504_is_not_retried(self):
        reply, tries = self.post_to_two_mocks(lambda: 504)
        self.assertEqual((reply.status, reply.body, tries), (504, b"from the mock", 1))

    def test_a_silent_replica_times_out_once(self):
        over = threading.Event()
        reply, tries = self.post_to_two_mocks(lambda: over.wait(60) and None)
        over.set()
        self.assert_problem(reply, 504, "timeout")
        self.assertEqual(tries, 1)

    def test_a_vanished_host_is_passed_over(self):
        # With its backlog full, a listener ignores connections just as a missing host does.
        host = next(new_hosts)
        self.enterContext(socket.create_server((host, 8080), backlog=0))
        self.enterContext(socket.create_connection((host, 8080)))
        self.dns.hosts.append(host)
        self.start_replica()
        self.start_nginx()
        for _ in range(2):
            self.assert_solves()

    def test_a_retry_survives_a_change_in_dns(self):
        die = threading.Event()
        dying = self.start_mock(lambda: die.wait(60) and None)
        self.start_nginx()
        with ThreadPoolExecutor() as pool:
            solved = pool.submit(self.assert_solves)
            wait_until(lambda: dying.bodies, "the mock holds the request")
            self.dns.hosts.clear()
            self.start_replica()
            self.wait_for_routing()
            die.set()
            solved.result()


class FaultsUnderLoad(ProxyCase):
    CLIENTS = 16
    # About a millisecond of work, so that a fault finds some in progress.
    SLOW_GAME = json.dumps({"odd": [(letter + "QUIZ" + chr(155 - ord(letter)) * 7)
                                    for letter in "ABCDEFGHIJKLMNOPQRST"], "limit": 5})

    def lose_a_replica(self, how):
        """Returns the replica's exit code."""
        lost, kept = self.start_stack()
        calls = [("/solve", GAME)] * 3 + [("/matches", self.SLOW_GAME)]
        expected = {call: (200, request((kept, 8080), *call).body) for call in calls}
        outcomes, done = [], threading.Event()

        def send(client):
            for batch in itertools.takewhile(lambda _: not done.is_set(), range(256)):
                # A new address for each batch keeps the load under the rate limit.
                with closing(connect(PROXY, f"127.1.{client}.{batch}")) as link:
                    for call in calls * 25:
                        reply = exchange(link, *call)
                        outcomes.append((reply.status, reply.body) == expected[call] or reply)

        def let_pass(count):
            goal = len(outcomes) + count
            wait_until(lambda: len(outcomes) >= goal, f"{count} more requests are answered")

        with ThreadPoolExecutor(self.CLIENTS) as pool:
            clients = pool.map(send, range(self.CLIENTS))
            try:
                let_pass(1000)
                self.processes[lost].send_signal(how)
                code = self.processes[lost].wait(30)
                let_pass(1000)
                self.dns.hosts.remove(lost)
                self.wait_for_routing()
                let_pass(1000)
            finally:
                done.set()
            list(clients)  # raises what they raised

        failed = [outcome for outcome in outcomes if outcome is not True]
        retried = sum(len(hosts) > 1 for hosts in self.attempts())
        print(f"{how.name}: {len(outcomes)} requests, {retried} retried, {len(failed)} failed")
        self.assertEqual(failed[:3], [])
        self.assertGreater(retried, 0)
        return code

    def test_a_stopped_replica_fails_no_request(self):
        self.assertEqual(self.lose_a_replica(signal.SIGTERM), 0)

    def test_a_killed_replica_fails_no_request(self):
        self.assertEqual(self.lose_a_replica(signal.SIGKILL), -signal.SIGKILL)


class StartedByHand(ProxyCase):
    NAME_SERVER = "127.0.0.11"

    def nginx_command(self, deploy, folder):
        return "nginx", "-e", "stderr", "-p", folder, "-c", deploy / "nginx.conf"

    def test_the_config_needs_no_script_under_docker(self):
        self.start_stack()
        self.assert_solves()


if __name__ == "__main__":
    unittest.main()
