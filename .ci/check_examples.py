"""check_examples.py PORT: runs the manual's examples against the service on that port.

An example is a ```sh block that starts with a curl of localhost:8080, followed directly by a
```json block. What the first prints must equal the second, as JSON.
"""
import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ADDRESS = "localhost:8080"
EXAMPLE = re.compile(r"^```sh\n(curl [^`]*)^```\s+^```json\n(.*?)^```", re.MULTILINE | re.DOTALL)


def documents(text: str) -> list[object]:
    """The JSON values in the text, which has one for each command of a block."""
    values = []
    while text := text.strip():
        value, end = json.JSONDecoder().raw_decode(text)
        values.append(value)
        text = text[end:]
    return values


def holds(page: str, commands: str, shown: str, port: int) -> bool:
    script = commands.replace(ADDRESS, f"127.0.0.1:{port}")
    done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, timeout=60)
    try:
        if done.returncode == 0 and documents(done.stdout) == documents(shown):
            return True
    except json.JSONDecodeError as error:
        print(f"{page}: not JSON: {error}")
    print(f"{page}: {commands}shows:\n{shown}but gives (exit {done.returncode}):\n{done.stdout}\n")
    return False


def check_page(page: str, port: int) -> list[bool]:
    examples = EXAMPLE.findall((ROOT / page).read_text())
    return [holds(page, commands, shown, port) for commands, shown in examples if ADDRESS in commands]


def main() -> None:
    port = int(sys.argv[1])
    results = check_page("README.md", port)
    if not results:
        sys.exit("README.md has no example to run")
    for page in sorted(ROOT.glob("docs/*.md")):
        results += check_page(f"docs/{page.name}", port)
    print(f"examples: {results.count(True)} passed, {results.count(False)} failed")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
