#!/usr/bin/env python3
"""check_layers.py BUILD_FOLDER: the tree and the library's symbols follow docs/architecture.md."""
import graphlib
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# From the top down. A layer may include itself and those of later rows; `oddword` is include/.
LAYERS = [{"main"}, {"server", "batch"}, {"app"}, {"api"}, {"game", "puzzles"}, {"base"}, {"oddword"}]
RANK = {layer: rank for rank, row in enumerate(LAYERS) for layer in row}
ONLY_USER = {"microhttpd.h": "server", "cJSON.h": "api", "utf8proc.h": "api"}
SOURCE_SUFFIXES = {".c", ".h", ".js", ".css", ".html"}
MOST_FILES = 20


def module_of(name: str) -> str:
    """A .c file and its header are one module."""
    return name.rsplit(".", 1)[0]


def layer_of(name: str) -> str:
    return module_of(name).split("/")[0]


def read_includes() -> dict[str, list[str]]:
    """For each file, by the name that an #include would give it, the names that it includes."""
    return {str(path.relative_to(top)): re.findall(r'(?m)^#\s*include ["<](.+?)[">]', path.read_text())
            for top in (ROOT / "src", ROOT / "include") for path in sorted(top.rglob("*.[ch]"))}


def include_faults(includes: dict[str, list[str]]) -> Iterator[str]:
    modules: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for name, headers in includes.items():
        layer = layer_of(name)
        for header in headers:
            if ONLY_USER.get(Path(header).name, layer) != layer:
                yield f"{name} includes {header}, which is not for its layer"
            if header in includes and module_of(header) != module_of(name):
                modules.add(module_of(header), module_of(name))
                if layer_of(header) != layer and RANK[layer_of(header)] <= RANK[layer]:
                    yield f"{name} includes {header}, which is not below it"
    try:
        modules.prepare()
    except graphlib.CycleError as error:
        yield "a circle of includes: " + " -> ".join(error.args[1])


def crowded_folders() -> Iterator[str]:
    for folder in ROOT.glob("src/**/"):
        files = [path for path in folder.iterdir() if path.suffix in SOURCE_SUFFIXES]
        if len(files) > MOST_FILES:
            yield f"{folder.relative_to(ROOT)} has {len(files)} source files: split it"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def symbols(table: str, library: Path) -> set[str]:
    return set(re.findall(r"(?m)^\w+ \w (\S+)$", output_of("nm", "--defined-only", table, library)))


def library_faults(build: Path) -> Iterator[str]:
    headers = "".join(path.read_text() for path in ROOT.glob("include/oddword/*.h"))
    declared = set(re.findall(r"(?m)^\w[\w *]*?\b(ow_\w+)\(", headers))
    shared = build / "liboddword.so"
    not_internal = {name for name in symbols("--extern-only", build / "liboddword.a")
                    if not name.startswith("owi_")}
    for kind, public in ("static", not_internal), ("shared", symbols("--dynamic", shared)):
        for name in sorted(public - declared):
            yield f"the {kind} library defines {name}: declare it in include/, or name it owi_..."
        for name in sorted(declared - public):
            yield f"the {kind} library lacks {name}"
    for needed in re.findall(r"NEEDED +(\S+)", output_of("objdump", "--private-headers", shared)):
        if not needed.startswith(("libc.so", "ld-linux")):
            yield f"the shared library needs {needed}, and not libc alone"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    faults = [*include_faults(read_includes()), *crowded_folders(), *library_faults(Path(sys.argv[1]))]
    sys.exit("\n".join(faults) or None)
