#!/usr/bin/env python3
"""Builds a libFuzzer target and runs it on one core until it finds a fault or its time is up. See docs/limits.md."""

import argparse
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build-fuzz"


def seeds(target: str) -> dict[Path, bytes]:
    if target != "files":
        paths = [*(ROOT / "shaders").rglob("*.shader"), *(ROOT / "tests" / "fuzz" / "seeds").iterdir()]
        return {path: path.read_bytes() for path in paths}
    paths = [*(ROOT / "tests" / "fixtures").rglob("*"), *(ROOT / "shaders" / "examples").rglob("*.json")]
    return {path: path.name.encode() + b"\n" + path.read_bytes() for path in paths
            if path.is_file() and path.suffix != ".shader"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Any other arguments go to libFuzzer.")
    parser.add_argument("target", nargs="?", choices=["translation", "parser", "files"], default="translation")
    parser.add_argument("--minutes", type=float, default=30)
    options, more = parser.parse_known_args()

    # What a run learns is kept in its corpus, and the next one goes on from there.
    corpus = BUILD / "corpus" / options.target
    findings = BUILD / "findings"
    corpus.mkdir(parents=True, exist_ok=True)
    findings.mkdir(exist_ok=True)
    for path, content in seeds(options.target).items():
        (corpus / "-".join(path.relative_to(ROOT).parts)).write_bytes(content)

    fuzzer = BUILD / "bin" / f"{options.target}_fuzzer"
    jobs = os.environ.get("PENUMBRA_JOBS", str(os.cpu_count()))
    subprocess.run(["cmake", "--build", BUILD, "--parallel", jobs, "--target", fuzzer.name], check=True)
    os.execv(fuzzer, [fuzzer, f"-max_total_time={round(options.minutes * 60)}", "-max_len=8192", "-timeout=25",
                      "-entropic_scale_per_exec_time=1", "-print_final_stats=1", f"-artifact_prefix={findings}/",
                      *more, corpus])


if __name__ == "__main__":
    main()
