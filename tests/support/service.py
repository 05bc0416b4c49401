"""Running the program, and talking to it over bare sockets, which is quick enough for load."""
import json
import os
import re
import resource
import socket
import subprocess
import tempfile
import time
from pathlib import Path

DAY = {"even": ["DAY", "MAY", "BUY"], "odd": ["SAY", "DUE", "TEN"]}
HANG_SECONDS = 60
CONTENT_LENGTH = re.compile(rb"\r\nContent-Length: (\d+)")


class Disproved(AssertionError):
    pass


def require(condition, message):
    if not condition:
        raise Disproved(message)


def wait_until(condition, what, seconds=HANG_SECONDS, pause=0.001):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        require(time.monotonic() < deadline, f"waited in vain: {what}")
        time.sleep(pause)
    return result


def request(line, body=b"", chunked=False):
    """The bytes of a request. A body that is not bytes is sent as JSON."""
    if not isinstance(body, bytes):
        body = json.dumps(body).encode()
    head = f"{line} HTTP/1.1\r\nHost: load\r\n".encode()
    if chunked:
        return head + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(body), body)
    return head + b"Content-Length: %d\r\n\r\n%b" % (len(body), body)


class Connection:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), HANG_SECONDS)
        self.received = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def read(self):
        """Reads once. Returns the status and the body if the reply is now whole, else None."""
        piece = self.socket.recv(1 << 16)
        if not piece:
            raise EOFError("the service closed a connection")
        self.received += piece
        head, gap, body = self.received.partition(b"\r\n\r\n")
        if not gap or len(body) < int(CONTENT_LENGTH.search(head)[1]):
            return None
        self.received = b""
        return int(head[9:12]), body

    def ask(self, message):
        self.socket.sendall(message)
        while (reply := self.read()) is None:
            pass
        return reply


class Service:
    """The program on a free port, which must exit with 0 at the end of the `with` block."""

    def __init__(self, program, *flags, memory_cap=None):
        def cap_memory():
            resource.setrlimit(resource.RLIMIT_DATA, (memory_cap, memory_cap))

        self.log = tempfile.TemporaryFile()
        self.process = subprocess.Popen(
            [program, "--host", "127.0.0.1", "--port", "0", *map(str, flags)],
            stderr=self.log, preexec_fn=cap_memory if memory_cap else None)
        self.proc = Path(f"/proc/{self.process.pid}")

    def __enter__(self):
        self.port = int(wait_until(self.logged_port, "the program to listen")[1])
        return self

    def __exit__(self, error, *_):
        self.process.terminate()
        try:
            code = self.process.wait(HANG_SECONDS)
        finally:
            self.process.kill()
            self.log.close()
        require(error or code == 0, f"the program exited with {code}")

    def logged_port(self):
        text = os.pread(self.log.fileno(), 4096, 0)
        require(self.process.poll() is None, f"the program did not start: {text}")
        return re.search(rb'"port":(\d+)', text)

    def ask(self, message):
        with Connection(self.port) as connection:
            return connection.ask(message)

    def metrics(self):
        return self.ask(request("GET /metrics"))[1].decode()

    def megabytes(self, field):
        """VmRSS for the resident memory now, VmHWM for its peak."""
        status = (self.proc / "status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6

    def descriptors(self):
        return len(os.listdir(self.proc / "fd"))
