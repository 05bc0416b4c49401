"""What every shipped copy of the program must do. tests/deploy/run starts the tests and fills WORK."""
import json
import os
from pathlib import Path

import yaml

from support.cases import GAME, ROOT, SOLUTION, ProcessCase, output_of, request

WORK = Path(os.environ["WORK"])
PATHS = yaml.safe_load((ROOT / "openapi.yaml").read_text())["paths"]
PAGE = ["/", *(f"/web/{path.relative_to(ROOT / 'src/web')}" for path in (ROOT / "src/web").rglob("*")
               if path.suffix in (".js", ".css", ".svg"))]


def example_of(operation):
    """The first example of an OpenAPI operation's body, as JSON text."""
    media = operation["requestBody"]["content"]["application/json"]
    return json.dumps(media.get("example") or next(iter(media["examples"].values()))["value"])


class Case(ProcessCase):
    def assert_serves_every_route(self, address, but=(), prefix=""):
        """And every file of the page."""
        self.assertEqual(json.loads(request(address, f"{prefix}/solve", GAME).body), SOLUTION)
        self.assertLess({"/solve", "/steps", "/answer"}, set(PATHS))
        self.assertIn("/web/main.js", PAGE)
        for path, item in (dict.fromkeys(PAGE, {}) | PATHS).items():
            if path not in but and "{" not in path:
                body = example_of(item["post"]) if "post" in item else None
                reply = request(address, prefix + path, body)
                self.assertEqual(reply.status, 200, f"{path}: {reply.body[:200]}")

    def assert_pipes_as_it_serves(self, address, command_for):
        """command_for(route) runs the program as a pipe."""
        for path, item in PATHS.items():
            if "post" in item:
                body = example_of(item["post"])
                self.assertEqual(output_of(*command_for(path[1:]), input=f"{body}\n{body}\n"),
                                 request(address, path, body).body.decode() * 2)
