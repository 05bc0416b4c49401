"""Runs the manual's examples against a program, and compares what they print with what is shown.

An example is a ```sh or ```js block directly followed by its output, in a ```json or ```text block.
The examples of a page run in order in one empty folder. There, `oddword` is the program, and
localhost:8080 stands for a running copy of it.
"""
import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INTERPRETERS = {
    "sh": ["bash", "-e", "-c"],
    "js": ["node", "--input-type=module", "--eval"],
}
LINES = r"(?:(?!```).*\n)*"
EXAMPLE = re.compile(
    rf"^```(?P<language>{'|'.join(INTERPRETERS)})\n(?P<code>{LINES})```\n+"
    rf"```(?P<format>json|text)\n(?P<shown>{LINES})```$",
    re.MULTILINE,
)


@contextmanager
def serving() -> Iterator[str]:
    """Runs the program on a free port, and gives its address."""
    with tempfile.NamedTemporaryFile() as log:
        service = subprocess.Popen(["oddword", "--port", "0"], stderr=log)
        try:
            while not (port := re.search(r'"port":(\d+)\D', Path(log.name).read_text())):
                if service.poll() is not None:
                    sys.exit(f"the program does not start: {Path(log.name).read_text()}")
                time.sleep(0.05)
            yield f"127.0.0.1:{port[1]}"
        finally:
            service.terminate()
            service.wait()


def documents(text: str) -> list[object]:
    """The JSON values in the text, so that the manual may lay a long one out over several lines."""
    values = []
    while text := text.strip():
        value, end = json.JSONDecoder().raw_decode(text)
        values.append(value)
        text = text[end:]
    return values


def is_shown(example: re.Match[str], printed: str) -> bool:
    if example["format"] == "text":
        return printed == example["shown"]
    try:
        return documents(printed) == documents(example["shown"])
    except json.JSONDecodeError:
        return False


def run(example: re.Match[str], address: str, folder: str) -> tuple[bool, str]:
    """Whether the example ended well, and what it printed or, if not, what went wrong."""
    code = example["code"].replace("localhost:8080", address)
    command = [*INTERPRETERS[example["language"]], code]
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60
    )
    # A pipe exits with 1 after a problem, which an example may be there to show.
    if done.returncode == 0 or (done.returncode == 1 and '"code":' in example["shown"]):
        return True, done.stdout
    return False, f"{done.stdout}{done.stderr}(exit code {done.returncode})\n"


def check_page(page: Path, address: str, update: bool) -> list[bool]:
    results = []
    text = page.read_text()
    with tempfile.TemporaryDirectory() as folder:
        for example in EXAMPLE.finditer(text):
            ended_well, printed = run(example, address, folder)
            holds = ended_well and is_shown(example, printed)
            if not holds:
                print(f"{page.name}: {example['code']}shows:\n{example['shown']}gives:\n{printed}")
            if update and ended_well and not holds:
                head = example.string[example.start() : example.start("shown")]
                text = text.replace(example[0], f"{head}{printed}```")
                page.write_text(text)
            results.append(holds or (update and ended_well))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a file named oddword")
    parser.add_argument("--update", action="store_true", help="rewrite the outputs that differ")
    options = parser.parse_args()
    if options.program.name != "oddword" or not options.program.is_file():
        parser.error(f"{options.program} is not a file named oddword")
    os.environ["PATH"] = f"{options.program.absolute().parent}:{os.environ['PATH']}"

    with serving() as address:
        results = check_page(ROOT / "README.md", address, options.update)
        if not results:
            sys.exit("README.md has no example to run")
        for page in sorted(ROOT.glob("docs/*.md")):
            results += check_page(page, address, options.update)
    print(f"examples: {results.count(True)} passed, {results.count(False)} failed")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
