"""The files for an nginx that a host already has, in Debian's, before one real replica."""
import json
import tempfile
import unittest
from pathlib import Path

from shipped import WORK, Case
from stack import DEPLOY, PROGRAM, PROXY
from support.cases import request

OWN_SITE = ("127.0.0.1", 8001)

CONFIG = rf"""
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    include {DEPLOY}/nginx/local.conf;
    include {DEPLOY}/nginx/site.conf;
    server {{
        listen {OWN_SITE[1]};
        location ~ \.(js|css)$ {{ return 410; }}
        include {DEPLOY}/nginx/prefix.conf;
    }}
}}
"""


class HostsNginx(Case):
    def setUp(self):
        self.wait_for_service(self.start(PROGRAM, "--log-level=off"), ("127.0.0.1", 8080))
        folder = Path(tempfile.mkdtemp(dir=WORK))
        (folder / "nginx.conf").write_text(CONFIG)
        nginx = self.start("/usr/sbin/nginx", "-e", "stderr", "-p", folder, "-c", "nginx.conf")
        self.wait_for_service(nginx, PROXY)

    def test_the_site_serves_every_public_route(self):
        self.assert_serves_every_route(PROXY, but=["/metrics"])
        self.assertEqual(json.loads(request(PROXY, "/metrics").body)["code"], "not_found")

    def test_a_prefix_serves_every_public_route(self):
        self.assert_serves_every_route(OWN_SITE, but=["/metrics"], prefix="/game")

    def test_a_prefix_gets_its_final_slash_on_the_browsers_own_host_and_port(self):
        for path, location in ("/game", "/game/"), ("/game?a=b", "/game/?a=b"):
            reply = request(OWN_SITE, path)
            self.assertEqual((reply.status, reply.headers["Location"]), (308, location))

    def test_a_prefix_hides_the_metrics_however_spelled(self):
        for path in "metrics", "metrics?x", "%6detrics", "%256detrics", "/metrics", "web/../metrics":
            self.assertEqual(request(OWN_SITE, f"/game/{path}").status, 404, path)


if __name__ == "__main__":
    unittest.main()
