"""Runs the conformance suite once, and gives one test for each result.

The flags are in config.yaml. CONFORMANCE_FLAGS adds more, such as --only GLOB.
"""

import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

SUITE: list[str] = []


def run_suite() -> tuple[int, str, list[ElementTree.Element]]:
    program = shutil.which(SUITE[0]) or SUITE[0]
    flags = shlex.split(os.environ.get("CONFORMANCE_FLAGS", ""))
    # A new folder, so that an earlier run's results are never read.
    with tempfile.TemporaryDirectory() as out:
        run = subprocess.run(
            [program, *SUITE[1:], "run", *flags, "--out", out],
            cwd=Path(__file__).resolve().parent.parent,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        junit = Path(out, "junit.xml")
        if not junit.exists():
            pytest.fail(f"The suite could not run:\n{run.stdout}", pytrace=False)
        results = list(ElementTree.parse(junit).iter("testcase"))
    return run.returncode, run.stdout, results


STATUS, OUTPUT, RESULTS = run_suite()


@pytest.mark.parametrize("result", RESULTS, ids=lambda result: result.get("name"))
def test_result(result: ElementTree.Element) -> None:
    for finding in result:
        message = finding.get("message", "")
        if finding.tag == "skipped":
            pytest.skip(message)
        if finding.tag in ("failure", "error"):
            pytest.fail(f"{message}\n{finding.text or ''}", pytrace=False)


def test_exit_status() -> None:
    if STATUS != 0:
        pytest.fail(OUTPUT, pytrace=False)
