"""What the deployment tests share. They are started by tests/deploy/run, which fills WORK."""
import http.client
import json
import os
import subprocess
import time
import unittest
from collections import namedtuple
from contextlib import closing
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
WORK = Path(os.environ["WORK"])

GAME = json.dumps({"even": ["DAY", "MAY", "BUY"], "odd": ["SAY", "DUE", "TEN"]})
SOLUTION = {"count": 1, "words": ["SEE"]}

Reply = namedtuple("Reply", "status headers body")


def connect(address, source="127.0.0.9"):
    # From the server's own host, a try at a closed port could connect to itself.
    return http.client.HTTPConnection(*address, timeout=30, source_address=(source, 0))


def exchange(link, path, body=None, headers=()):
    link.request("GET" if body is None else "POST", path, body, dict(headers))
    reply = link.getresponse()
    return Reply(reply.status, reply.headers, reply.read())


def request(address, *arguments, **options):
    with closing(connect(address)) as link:
        return exchange(link, *arguments, **options)


def is_healthy(address):
    try:
        return request(address, "/health").status == 200
    except ConnectionError:
        return False


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {seconds} s until {what}")
        time.sleep(0.05)


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def example_of(operation):
    """The first example of an OpenAPI operation's body, as JSON text."""
    media = operation["requestBody"]["content"]["application/json"]
    return json.dumps(media.get("example") or next(iter(media["examples"].values()))["value"])


class Case(unittest.TestCase):
    def start(self, *command, **options):
        """A process that ends with the test, at the latest."""
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_for_service(self, process, address):
        wait_until(lambda: process.poll() is not None or is_healthy(address), "it serves")
        self.assertIsNone(process.poll(), "the service has exited")

    def assert_serves_every_route(self, address, but=()):
        self.assertEqual(json.loads(request(address, "/solve", GAME).body), SOLUTION)
        paths = yaml.safe_load((ROOT / "openapi.yaml").read_text())["paths"]
        self.assertIn("/solve", paths)
        for path, item in paths.items():
            if path not in but:
                body = example_of(item["post"]) if "post" in item else None
                reply = request(address, path.replace("{file}", "main.js"), body)
                self.assertEqual(reply.status, 200, f"{path}: {reply.body[:200]}")
