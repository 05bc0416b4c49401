"""The image that Buildah made from the Dockerfile."""
import json
import os
import signal
import subprocess
import unittest
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from shipped import Case
from support.cases import exchange, output_of

# Not 127.0.0.1, which would answer even if the image listened there alone.
SERVICE = ("127.0.0.2", 8080)


class Image(Case):
    @classmethod
    def setUpClass(cls):
        image = json.loads(output_of("buildah", "inspect", "--type", "image", "oddword"))
        cls.config = image["Docker"]["config"]
        cls.container = output_of("buildah", "from", "--pull-never", "oddword").strip()
        cls.root = Path(output_of("buildah", "mount", cls.container).strip())
        cls.files = [path for path in cls.root.rglob("*") if path.is_file()]
        cls.size = sum(path.lstat().st_size for path in cls.files)

    def health_check(self):
        kind, *command = self.config["Healthcheck"]["Test"]
        self.assertEqual(kind, "CMD")  # the other kind needs a shell
        run = ["buildah", "run", self.container, "--", *command]
        return subprocess.run(run, capture_output=True).returncode

    def test_it_is_under_20_mb(self):
        print(f"image: {self.size / 1e6:.1f} MB")
        self.assertLess(self.size, 20e6)

    def test_it_holds_no_other_program(self):
        programs = [path.name for path in self.files
                    if path.stat().st_mode & 0o111 and ".so" not in path.suffixes]
        self.assertEqual(programs, ["oddword"])

    def test_every_part_has_its_notice(self):
        notices = self.root / "usr/share/doc"
        self.assertIn("Kevin Atkinson", (notices / "oddword/copyright").read_text())
        packages = {path.name for path in (self.root / "var/lib/dpkg/status.d").iterdir()}
        self.assertLess({"libc6", "libcjson1", "libmicrohttpd12", "libutf8proc2"}, packages)
        for package in packages:
            self.assertIn("copyright", (notices / package / "copyright").read_text().lower())

    def test_a_scanner_can_tell_which_debian_its_packages_are_from(self):
        self.assertIn('VERSION_ID="12"', (self.root / "etc/os-release").read_text())
        self.assertRegex((self.root / "etc/debian_version").read_text(), r"^12\.")

    def launch(self, root):
        """As PID 1, and as the image's user."""
        user, group = self.config["User"].split(":")
        launcher = self.start(
            "unshare", "--pid", "--fork", f"--root={root}", f"--setuid={user}",
            f"--setgid={group}", *self.config["Entrypoint"],
            env=dict(entry.split("=", 1) for entry in self.config["Env"]), stderr=subprocess.DEVNULL)
        self.wait_for_service(launcher, SERVICE)
        return launcher, int(output_of("pgrep", "--parent", str(launcher.pid)))

    def stop(self, launcher, pid):
        os.kill(pid, signal.SIGTERM)
        self.assertEqual(launcher.wait(30), 0)

    def test_it_is_well_where_ipv6_is_off(self):
        switch = Path("/proc/sys/net/ipv6/conf/all/disable_ipv6")  # of this test's own network
        switch.write_text("1")
        self.addCleanup(switch.write_text, "0")
        running = self.launch(self.root)
        self.assertEqual(self.health_check(), 0)
        self.stop(*running)

    def test_it_serves_read_only_as_pid_1_and_stops_on_sigterm(self):
        user, group = self.config["User"].split(":")
        self.assertNotIn(0, (int(user), int(group)))
        self.assertEqual(self.health_check(), 1)

        sealed = self.root.with_name("sealed")
        sealed.mkdir()
        output_of("mount", "--bind", "--read-only", self.root, sealed)
        self.addCleanup(output_of, "umount", "--lazy", sealed)
        self.assertRaisesRegex(OSError, "Read-only", (sealed / "file").touch)
        launcher, pid = self.launch(sealed)

        with closing(HTTPConnection("::1", SERVICE[1], timeout=30)) as link:
            self.assertEqual(exchange(link, "/health").status, 200)
        self.assert_serves_every_route(SERVICE)
        self.assert_pipes_as_it_serves(
            SERVICE, lambda route: ["chroot", f"--userspec={user}:{group}", sealed,
                                    *self.config["Entrypoint"], route])
        self.assertEqual(self.health_check(), 0)
        status = Path(f"/proc/{pid}/status").read_text()
        self.assertRegex(status, r"NSpid:.*\t1\n")
        self.assertIn(f"Uid:\t{user}\t", status)
        self.stop(launcher, pid)


if __name__ == "__main__":
    unittest.main()
