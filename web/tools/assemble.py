"""Puts the page together in one file.

Usage: assemble.py WASM FONTS BEST_BOARDS OUTPUT"""

import base64
import gzip
import hashlib
import html
import json
import os
import re
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parents[1]
MOST_BYTES = 1_500_000
# Debian's packages of what the page carries, whose licenses ask for their notices to go with it.
CARRIED = ["fonts-inter", "node-pako", "wasi-libc"]


def bundle(entry: str) -> str:
    """esbuild escapes whatever could end a script or style element."""
    return subprocess.run(
        ["esbuild", entry, "--bundle", "--minify", "--target=es2022", "--log-level=warning"],
        cwd=WEB, env=os.environ | {"NODE_PATH": "/usr/share/nodejs"},
        stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()


def notices() -> str:
    files = {"mondrian": WEB.parent / "LICENSE"} | {
        name: Path("/usr/share/doc", name, "copyright") for name in CARRIED}
    return "\n".join(f"== {name} ==\n{path.read_text('utf-8')}" for name, path in files.items())


def main(wasm: Path, fonts_file: Path, best_boards: Path, output: Path) -> None:
    fonts = json.loads(fonts_file.read_text())
    script = bundle("ui/main.js")
    faces = "".join(f"@font-face{{font-family:Controls;font-weight:{weight};"
                    f"src:url(data:font/woff2;base64,{font['woff2']})}}"
                    for weight, font in fonts.items())
    parts = {
        "style": faces + bundle("page.css"),
        "script": script,
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "assets": json.dumps({
            "wasm": packed(wasm.read_bytes()),
            "worker": packed(bundle("worker/main.js").encode()),
            "bestBoards": packed(best_boards.read_bytes()),
            "fonts": {weight: font["tables"] for weight, font in fonts.items()}}),
        "notices": html.escape(notices(), quote=False)}
    template = (WEB / "page.html").read_text("utf-8")
    page = re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], template).encode()
    if len(page) > MOST_BYTES:
        sys.exit(f"the page has {len(page):,} bytes, and its limit is {MOST_BYTES:,}")
    output.write_bytes(page)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
