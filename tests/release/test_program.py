"""What clients and operators of releases 1.0 and 1.1 rely on. Never change it to suit the program.
ODDWORD names the program, and PYTHONPATH must hold tests/."""
import json
import os
import re
import socket
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from load.slow_game import game_to_explain
from support.cases import GAME, SOLUTION, ProcessCase, output_of, request, wait_until

PROGRAM = os.environ["ODDWORD"]

# Each setting, with a value that its release took and one that it refused.
SETTINGS = {
    "host": ("127.0.0.1", "x" * 300), "port": ("0", "65536"), "workers": ("2", "0"),
    "queue": ("0", "-1"), "max-body": ("100", "0"), "solve-timeout-ms": ("60000", "0"),
    "max-connections": ("50", "0"), "idle-timeout-ms": ("60000", "0"),
    "drain-timeout-ms": ("0", "soon"), "log-level": ("INFO", "loud"),
    "cors-origin": ("https://example.com,http://localhost:3000", "example"),
    "dictionary": ("words", "missing"), "dictionaries": ("lists", "missing"),
    "lame-duck-ms": ("0", "-1"),
}

METRICS = [
    r'requests_total{route="/solve",status="200"} 1',
    r'request_duration_seconds_bucket{route="/solve",le="10"} 1',
    r'request_duration_seconds_count{route="/solve"} 1',
    *(rf'{name}{{lane="{lane}"}} \d+'
      for name in ("queue_depth", "busy_workers", "workers")
      for lane in ("quick", "short", "medium", "long")),
    r'problems_total{code="timeout",status="504"} 0',
    r"connections \d+", "buffered_body_bytes 0", "dropped_log_lines_total 0",
    r'build_info{version="1\.[\d.]+",kernel="\w+"} 1',
]

SLOW_GAME = json.dumps(game_to_explain())


def exchanges(release):
    """Requests, each with the status and the members that this release answered with."""
    lines = Path(__file__).with_name(f"exchanges-{release}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def without_additions(reply, old):
    """A later release may add members to any object."""
    if isinstance(reply, dict) and isinstance(old, dict):
        return {name: without_additions(reply[name], old[name]) for name in old if name in reply}
    if isinstance(reply, list) and isinstance(old, list) and len(reply) == len(old):
        return list(map(without_additions, reply, old))
    return reply


def as_flags(settings):
    return {"flags": [f"--{name}={value}" for name, value in settings.items()]}


def as_variables(settings):
    return {"env": {"ODDWORD_" + name.upper().replace("-", "_"): value
                    for name, value in settings.items()}}


class Release(ProcessCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "words").write_text("see\nsea\n")
        lists = self.folder / "lists"
        lists.mkdir()
        (lists / "es.txt").write_text("señal\nsenal\nárbol\nañejo\ncañón\n", "utf-8")
        (lists / "es.alphabet").write_text("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ\n", "utf-8")
        self.log = self.folder / "log"

    def launch(self, flags=(), env=None):
        with self.log.open("w") as log:
            return self.start(PROGRAM, *flags, env={"ODDWORD_PORT": "0"} | (env or {}),
                              cwd=self.folder, stderr=log)

    def serve(self, **options):
        self.process = self.launch(**options)

        def port():
            self.assertIsNone(self.process.poll(), self.log.read_text())
            return re.search(r'"message":"listening".*"port":(\d+),', self.log.read_text())
        wait_until(port, "it listens")
        return "127.0.0.1", int(port()[1])

    def assert_problem(self, reply, status, code):
        problem = json.loads(reply.body)
        self.assertEqual((reply.status, problem["status"], problem["code"]), (status, status, code))
        self.assertEqual(reply.headers["Content-Type"], "application/problem+json")
        self.assertTrue(problem["title"] and problem["detail"])

    def test_replies_and_problems(self):
        address = self.serve(flags=["--dictionaries", "lists"])
        for path, body, status, expected in exchanges("1.0") + exchanges("1.1") + exchanges("1.2"):
            text = json.dumps(body) if isinstance(body, dict) else body
            with self.subTest(f"{path} {text}"[:100]):
                reply = request(address, path, text)
                members = json.loads(reply.body)
                if status != 200:
                    self.assert_problem(reply, status, expected["code"])
                    members = {name: members.get(name) for name in expected}
                self.assertEqual((reply.status, without_additions(members, expected)),
                                 (status, expected))

    def test_the_pipe(self):
        for route in "matches", "explain", "secret", "riddle":
            cases = [case for case in exchanges("1.1") if case[0] == f"/{route}"]
            for indent in None, 2:
                text = "".join(json.dumps(body, indent=indent) + "\n" for _, body, _, _ in cases)
                done = subprocess.run([PROGRAM, route, "--dictionaries", "lists"], input=text.encode(),
                                      cwd=self.folder, capture_output=True)
                expected = [members for *_, members in cases]
                replies = [json.loads(line) for line in done.stdout.splitlines()]
                self.assertEqual(without_additions(replies, expected), expected)
                self.assertEqual(done.returncode, any(status != 200 for _, _, status, _ in cases))

    def test_a_hint(self):
        hint = json.loads(request(self.serve(), "/hint", '{"odd":["FOX"]}').body)
        self.assertEqual(list(hint), ["count", "guess", "if_even", "if_odd"])
        self.assertEqual((hint["count"], hint["if_even"] + hint["if_odd"]), (1876, 1876))

    def test_get_routes_headers_log_and_metrics(self):
        address = self.serve()
        for path, kind in {"/": "text/html", "/web/main.js": "javascript", "/openapi.yaml": "yaml",
                           "/health": "application/json"}.items():
            reply = request(address, path)
            self.assertEqual(reply.status, 200)
            self.assertIn(kind, reply.headers["Content-Type"])
        self.assertEqual(json.loads(request(address, "/health").body)["status"], "ok")

        reply = request(address, "/solve", GAME, {"X-Request-Id": "order-17"})
        self.assertEqual(reply.headers["X-Request-Id"], "order-17")
        self.assertEqual(reply.headers["Access-Control-Allow-Origin"], "*")
        wait_until(lambda: "order-17" in self.log.read_text(), "the request is logged")
        entry = json.loads(re.search(r".*order-17.*", self.log.read_text())[0])
        self.assertLessEqual({"time", "level", "message", "request_id", "method", "path", "status",
                              "duration_us"}, set(entry))
        metrics = request(address, "/metrics").body.decode()
        for sample in METRICS:
            self.assertRegex(metrics, f"(?m)^oddword_{sample}$")

    def test_flags_and_variables(self):
        for form in as_flags, as_variables:
            address = self.serve(**form({name: good for name, (good, _) in SETTINGS.items()}))
            reply = request(address, "/matches", '{"length":3,"dictionary":true}',
                            {"Origin": "https://example.com"})
            self.assertEqual(json.loads(reply.body)["words"], ["SEA", "SEE"])
            self.assertEqual(reply.headers["Access-Control-Allow-Origin"], "https://example.com")
            self.assert_problem(request(address, "/solve", GAME.ljust(101)), 413, "body_too_large")
            self.process.terminate()
            self.assertEqual(self.process.wait(30), 0)
            for name, (_, bad) in SETTINGS.items():
                self.assertEqual(self.launch(**form({name: bad})).wait(30), 2, name)

    def test_flags_that_act_and_exit(self):
        self.assertRegex(output_of(PROGRAM, "--version"), r"^oddword 1\.\d+\.\d+\n$")
        self.assertIn("--port", output_of(PROGRAM, "--help"))
        check = [PROGRAM, "--healthcheck", "--port", str(self.serve()[1])]
        self.assertEqual(subprocess.run(check, capture_output=True).returncode, 0)
        self.process.terminate()
        self.process.wait(30)
        self.assertEqual(subprocess.run(check, capture_output=True).returncode, 1)

    def test_bad_framing(self):
        reply = request(self.serve(), "/solve", "0\r\n\r\n",
                        {"Content-Length": "5", "Transfer-Encoding": "chunked"})
        self.assertEqual(reply.status, 400)

    def test_a_timeout(self):
        address = self.serve(flags=["--solve-timeout-ms", "1"])
        self.assert_problem(request(address, "/explain", SLOW_GAME), 504, "timeout")

    def test_overload(self):
        address = self.serve(flags=["--workers", "1", "--queue", "0", "--solve-timeout-ms", "2000"])
        with ThreadPoolExecutor(16) as pool:
            replies = list(pool.map(lambda _: request(address, "/explain", SLOW_GAME), range(16)))
        refused = next(reply for reply in replies if reply.status == 503)
        self.assert_problem(refused, 503, "overloaded")
        self.assertEqual(refused.headers["Retry-After"], "1")
        self.assertEqual(json.loads(request(address, "/solve", GAME).body), SOLUTION)

    def test_shutting_down(self):
        address = self.serve()
        with socket.create_connection(address) as unfinished:  # which keeps the drain going
            unfinished.sendall(b"POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n"
                               b"Expect: 100-continue\r\n\r\n")
            self.assertIn(b" 100 ", unfinished.recv(100))
            self.process.terminate()
            wait_until(lambda: request(address, "/health").status == 503, "it drains")
            self.assert_problem(request(address, "/solve", GAME), 503, "shutting_down")
        self.assertEqual(self.process.wait(30), 0)


if __name__ == "__main__":
    unittest.main()
