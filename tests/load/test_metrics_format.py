"""The metrics, as Prometheus checks them"""
import shutil
import subprocess

from support.service import DAY, Service, request, require


def prove(program, _quick):
    require(shutil.which("promtool"), "promtool is missing: install Debian's prometheus package")
    with Service(program) as service:
        for line in ("POST /solve", "POST /hint", "GET /solve", "GET /web/x", 'GET /%22%0a%ff'):
            service.ask(request(line, DAY))
        text = service.metrics()
    check = subprocess.run(["promtool", "check", "metrics"], input=text, text=True,
                           capture_output=True)
    require(check.returncode == 0, check.stdout + check.stderr)
    require("_bucket{" in text, "there was no histogram to check")
    yield f"promtool accepts all {len(text.splitlines())} lines"
