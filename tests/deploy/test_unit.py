"""The systemd unit and the man page, as `cmake --install` leaves them."""
import os
import re
import subprocess
import unittest

from shipped import WORK, Case
from support.cases import GAME, ROOT, output_of, request

PREFIX = WORK / "prefix"
PROGRAM = PREFIX / "bin/oddword"
UNIT = PREFIX / "lib/systemd/system/oddword.service"


def setUpModule():
    output_of("cmake", "--install", ROOT / "build", "--prefix", PREFIX)
    os.environ["MANPATH"] = str(PREFIX / "share/man")


def system_calls(name):
    """Those that a name in SystemCallFilter stands for."""
    if not name.startswith("@"):
        return {name}
    members = re.findall(r"(?m)^ +([@\w-]+)$", output_of("systemd-analyze", "syscall-filter", name))
    return set().union(*map(system_calls, members))


class Unit(Case):
    def assert_silent(self, *command):
        done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_systemd_finds_no_fault(self):
        # Where systemd looks for the program. Only this test's namespace sees the mount.
        output_of("mount", "--bind", PROGRAM.parent, "/usr/local/bin")
        self.addCleanup(output_of, "umount", "/usr/local/bin")
        self.assert_silent("systemd-analyze", "verify", UNIT)

    def test_systemd_rates_its_exposure_at_most_2_of_10(self):
        self.assert_silent("systemd-analyze", "security", "--offline=true", "--threshold=20", UNIT)

    def test_an_address_that_comes_up_late_is_tried_until_it_does(self):
        unit = UNIT.read_text()
        self.assertIn("Wants=network-online.target\nAfter=network-online.target\n", unit)
        # By default, systemd gives up after five starts in ten seconds.
        self.assertGreater(int(re.search(r"RestartSec=(\d+)\n", unit)[1]), 10 / 5)
        host = "10.0.0.1"  # in this test's own network
        command = PROGRAM, "--host", host, "--log-level=off"
        early = subprocess.run(command, capture_output=True, timeout=60)
        self.assertNotIn(early.returncode, (0, int(re.search(r"RestartPreventExitStatus=(\d+)", unit)[1])))
        output_of("ip", "address", "add", host, "dev", "lo")
        self.wait_for_service(self.start(*command), (host, 8080))

    def test_the_filter_allows_every_system_call_of_a_whole_run(self):
        allowed, denied = re.findall(r"SystemCallFilter=~?(\S+)", UNIT.read_text())
        trace, address = WORK / "trace", ("127.0.0.1", 8080)
        tracer = self.start("strace", "--follow-forks", "--output", trace, PROGRAM, "--log-level=off")
        self.wait_for_service(tracer, address)
        self.assert_serves_every_route(address)
        request(address, "/solve", GAME.ljust(200000))
        output_of("pkill", "--parent", str(tracer.pid))
        self.assertEqual(tracer.wait(30), 0)

        made = set(re.findall(r"(?m)^\d+ +(\w+)\(", trace.read_text()))
        self.assertIn("listen", made)
        self.assertEqual(made - (system_calls(allowed) - system_calls(denied)), set())

    def test_the_man_page_has_every_route_and_flag(self):
        self.assert_silent("man", "--warnings", "oddword")
        page = output_of("man", "oddword", env=os.environ | {"MANWIDTH": "1000"})
        lines = re.findall(r"(?m)^  +(\S.*)", output_of(PROGRAM, "--help").split("\n\n", 1)[1])
        self.assertLess({"solve", "--help"}, set(lines))
        for line in lines:
            self.assertIn(" ".join(line.split()), " ".join(page.split()))


if __name__ == "__main__":
    unittest.main()
