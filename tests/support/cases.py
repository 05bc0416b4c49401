"""For unittest cases: starting programs, and asking the service over HTTP."""
import http.client
import json
import subprocess
import unittest
from collections import namedtuple
from contextlib import closing
from functools import partial
from pathlib import Path

from support import service

ROOT = Path(__file__).resolve().parents[2]

GAME = json.dumps(service.DAY)
SOLUTION = {"count": 1, "words": ["SEE"]}

Reply = namedtuple("Reply", "status headers body")

# These conditions send requests or start programs, so they are tried less often.
wait_until = partial(service.wait_until, pause=0.05)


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


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


class ProcessCase(unittest.TestCase):
    def start(self, *command, **options):
        """A process that ends with the test, at the latest."""
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def wait_for_service(self, process, address):
        wait_until(lambda: process.poll() is not None or is_healthy(address), "it serves")
        self.assertIsNone(process.poll(), "the service has exited")
