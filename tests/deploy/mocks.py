"""Stand-ins for a container engine's DNS server, and for a replica that misbehaves on cue."""
import http.server
import socket
import socketserver
import struct
import threading


class Background:
    """Serves from its creation until close()."""

    allow_reuse_address = True

    def __init__(self, address, handler):
        super().__init__(address, handler)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class DnsHandler(socketserver.BaseRequestHandler):
    def handle(self):
        query, link = self.request
        question = query[12:]
        hosts = list(self.server.hosts) if question.startswith(b"\x07oddword\0") else []
        answer, no_such_name = 0x8180, 0x8183
        header = struct.pack(">5H", answer if hosts else no_such_name, 1, len(hosts), 0, 0)
        # The question's name, type A, class IN, Docker's time to live, four bytes of address.
        record = struct.pack(">3HIH", 0xC00C, 1, 1, 600, 4)
        records = b"".join(record + socket.inet_aton(host) for host in hosts)
        link.sendto(query[:2] + header + question + records, self.client_address)


class Dns(Background, socketserver.UDPServer):
    """Resolves `oddword` to `hosts`."""

    def __init__(self, address):
        self.hosts = []
        super().__init__((address, 53), DnsHandler)


class ReplicaHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.headers["Host"] else 400)  # as libmicrohttpd 1.0 does
        self.end_headers()

    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        status = self.server.behave()
        if status is not None:
            self.send_response(status)
            self.end_headers()
            self.wfile.write(b"from the mock")

    def log_message(self, *_):
        pass


class MockReplica(Background, socketserver.ThreadingTCPServer):
    """Answers a POST with the status that behave() returns, or hangs up if that is None."""

    daemon_threads = True

    def __init__(self, host, behave):
        self.behave = behave
        self.bodies = []
        super().__init__((host, 8080), ReplicaHandler)
