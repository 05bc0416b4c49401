"""A new user's way from a git URL to an installed program, on a Debian with nothing on it.
What is cloned is the last commit, without uncommitted changes."""
import re
import shutil
import subprocess
import unittest

from shipped import WORK, Case
from support.cases import ROOT, output_of, wait_until

CLONE = "/home/user/my clone"  # the space is part of the test
USER = 1000


class Machine:
    def __init__(self, name):
        self.root = WORK / name
        output_of("cp", "--archive", WORK / "debian", self.root)
        output_of("mount", "--types", "proc", "proc", self.root / "proc")

    def path(self, inside):
        return self.root / inside.lstrip("/")

    def command(self, script, user=0):
        return ["chroot", f"--userspec={user}:{user}", self.root, "env", "-i",
                "PATH=/usr/sbin:/usr/bin", f"clone={CLONE}", "sh", "-ec", script]

    def run(self, script, user=0):
        return output_of(*self.command(script, user), stdin=subprocess.DEVNULL)


class Install(Case):
    def assert_serves(self, machine, program, pipe=None):
        """Returns what the program wrote. `pipe` is a quicker way to start the same program."""
        log = WORK / "log"
        with log.open("w") as file:
            process = self.start(*machine.command(f"exec {program} --port 0", USER),
                                 stdout=file, stderr=file)

        def port():
            return re.search(r'"port":(\d+),', log.read_text())
        wait_until(lambda: port() or process.poll() is not None, "it listens", 600)
        self.assertIsNone(process.poll(), log.read_text()[-4000:])
        address = "127.0.0.1", int(port()[1])
        self.assert_serves_every_route(address)
        self.assert_pipes_as_it_serves(
            address, lambda route: machine.command(f"exec {pipe or program} {route}", USER))
        process.terminate()
        self.assertEqual(process.wait(30), 0)
        return log.read_text()

    def assert_links(self, machine, prefix, shared_by_default=False):
        shutil.rmtree(machine.path("/consumer"), ignore_errors=True)
        shutil.copytree(ROOT / "tests/deploy/consumer", machine.path("/consumer"))
        shutil.copy(ROOT / "examples/example.c", machine.path("/consumer"))
        machine.run(f"""
            cd /consumer
            export PKG_CONFIG_PATH={prefix}/lib/pkgconfig
            cmake -S . -B build -DCMAKE_PREFIX_PATH={prefix}
            cmake --build build
            cc example.c -o example $(pkg-config --cflags --libs oddword)""")
        for program in "build/example", "build/example_shared", "example":
            path = f"LD_LIBRARY_PATH={prefix}/lib" if shared_by_default else ""
            self.assertIn("SEE", machine.run(f"{path} /consumer/{program}"))
            libraries = machine.run(f"ldd /consumer/{program}")
            self.assertEqual("liboddword.so.1 " in libraries,
                             shared_by_default or "shared" in program, libraries)

    def test_from_a_clone_to_a_package(self):
        machine = Machine("developer")
        machine.run(f"""
            apt-get -o Acquire::Retries=3 install --yes sudo
            useradd --create-home --uid {USER} user
            echo 'user ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/user""")
        # With the setting that Git has on Windows.
        output_of("git", "clone", "--config=core.autocrlf=true", ROOT.as_uri(), machine.path(CLONE))
        machine.run('chown --recursive user: "$clone"')

        print("\nscripts/run, as a user with sudo", flush=True)
        programs = '"$clone/scripts/run"', '"$clone/build/oddword"'
        said = self.assert_serves(machine, *programs)
        self.assertIn("installing missing packages: gcc", said)
        self.assertFalse(machine.path("/usr/include/check.h").exists())
        said = self.assert_serves(machine, *programs)
        self.assertNotRegex(said, "installing|Warning|Configuring")

        print("scripts/test", flush=True)
        self.assertIn("100% tests passed", machine.run('"$clone/scripts/test"', USER))

        print("cmake --install, with the clone gone", flush=True)
        machine.run("""
            cd "$clone/build"
            cmake --install . --prefix /opt/oddword
            . ../scripts/lib.sh
            need_packages dpkg-dev file
            cpack
            mv oddword_*.deb /oddword.deb
            cmake -DBUILD_SHARED_LIBS=ON ..
            cmake --install . --prefix /opt/shared --component library
            rm -r "$clone" """)
        self.assert_serves(machine, "/opt/oddword/bin/oddword")
        self.assert_links(machine, "/opt/oddword")
        self.assert_links(machine, "/opt/shared", shared_by_default=True)

        print("the package: its library, then its program on another new machine", flush=True)
        install = "apt-get -o Acquire::Retries=3 install --yes /oddword.deb"
        machine.run(f"rm -r /opt/*; {install}")
        self.assert_links(machine, "/usr")
        server = Machine("server")
        shutil.copy(machine.path("/oddword.deb"), server.root)
        server.run(install)
        self.assert_serves(server, "oddword")
        self.assertIn("liboddword.so.1 ", server.run("ldconfig --print-cache"))
        for path in ("share/doc/oddword/copyright", "share/doc/libutf8proc2/copyright",
                     "share/man/man1/oddword.1", "lib/systemd/system/oddword.service"):
            self.assertTrue(server.path(f"/usr/{path}").exists(), path)


if __name__ == "__main__":
    unittest.main()
