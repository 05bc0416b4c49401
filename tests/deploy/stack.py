"""The compose file's stack without containers: real nginx on the shipped config, unchanged."""
import itertools
import json
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from mocks import Dns, MockReplica
from shipped import WORK, Case
from support.cases import ROOT, is_healthy, output_of, request, wait_until

DEPLOY = ROOT / "deploy"
PROGRAM = ROOT / "build/oddword"
PROXY = ("127.0.0.1", 8000)
NOBODY = 65534

# Like a container, each replica gets an address that no other has had.
new_hosts = (f"127.0.1.{number}" for number in itertools.count(1))


class StackCase(Case):
    NAME_SERVER = "127.0.3.1"  # no engine's, so only resolv.conf can tell it

    def setUp(self):
        self.dns = Dns(self.NAME_SERVER)
        self.addCleanup(self.dns.close)
        self.processes = {}
        # Only this test's namespace sees the mount.
        (WORK / "resolv.conf").write_text(
            f"search x\nnameserver {self.NAME_SERVER}\nnameserver ::1\n")
        output_of("mount", "--bind", WORK / "resolv.conf", "/etc/resolv.conf")
        self.addCleanup(output_of, "umount", "/etc/resolv.conf")

    def start_replica(self):
        host = next(new_hosts)
        self.processes[host] = self.start(PROGRAM, "--host", host, "--log-level", "error")
        self.wait_for_service(self.processes[host], (host, 8080))
        self.dns.hosts.append(host)
        return host

    def start_mock(self, behave):
        host = next(new_hosts)
        mock = MockReplica(host, behave)
        self.addCleanup(mock.close)
        self.dns.hosts.append(host)
        return mock

    def open_journal(self):
        """A socket that leads to the file `self.log`: that is what systemd gives for the streams."""
        ours, theirs = socket.socketpair()
        self.log = Path(tempfile.mkdtemp(dir=WORK)) / "log"
        with ours, self.log.open("w") as log:
            copier = subprocess.Popen("cat", stdin=ours, stdout=log)
        self.addCleanup(copier.wait)
        return theirs

    def nginx_command(self, deploy, folder):
        return "sh", deploy / "nginx/start", folder

    def start_nginx(self):
        """Returns once nginx sends requests to every replica."""
        folder = Path(tempfile.mkdtemp(dir=WORK))
        shutil.chown(folder, NOBODY)
        shutil.copytree(DEPLOY, folder / "deploy")  # where that user can read it
        with self.open_journal() as journal:
            nginx = self.start(
                *self.nginx_command(folder / "deploy", folder),
                env={"PATH": f"{WORK}/tools/sbin:{os.defpath}"},
                user=NOBODY, group=NOBODY, extra_groups=[], stdout=journal, stderr=journal)
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.terminate)  # which, unlike a kill, ends its worker too
        wait_until(lambda: nginx.poll() is not None or is_healthy(PROXY), "nginx serves")
        self.assertIsNone(nginx.poll(), self.log.read_text())
        self.wait_for_routing()

    def start_stack(self):
        hosts = self.start_replica(), self.start_replica()
        self.start_nginx()
        return hosts

    def attempts(self):
        """For each request in the access log, the hosts that nginx tried."""
        lines = self.log.read_text().split("\n")[:-1]
        tried = (json.loads(line)["replicas"] for line in lines if line.startswith("{"))
        return [[word.split(":")[0] for word in text.split() if ":8080" in word] for text in tried]

    def wait_for_routing(self):
        """Until the latest requests went to just the hosts that DNS names."""
        def is_settled():
            request(PROXY, "/")
            return set(itertools.chain(*self.attempts()[-8:])) == set(self.dns.hosts)
        wait_until(is_settled, f"nginx uses {self.dns.hosts}")
