"""A short, seeded round of libFuzzer against the reader of run files."""

import shutil

import pytest
from helpers import BUILD, ROOT, vitral


@pytest.mark.skipif(not shutil.which("clang"), reason="libFuzzer needs clang")
@pytest.mark.skipif(BUILD.name != "sanitize", reason="it runs with the sanitize preset")
def test_the_reader_withstands_the_fuzzer():
    done = vitral(BUILD, "-seed=1", "-runs=5000", program=ROOT / "tests" / "fuzz" / "run")
    assert "Done 5000 runs" in done.stderr
