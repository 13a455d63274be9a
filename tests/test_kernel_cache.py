"""The kernels' cache, tried with a kernel small enough to compile many times."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

HELPER = """
from ilp.learn.compiled import helper

@helper
def scaled(number):
    return 2 * number
"""
KERNEL = """
import logging, sys
from ilp.learn.compiled import kernel
from scaling import scaled

@kernel
def answer(number):
    return scaled(number)

logging.basicConfig(level=logging.INFO, format="%(message)s", stream=sys.stdout)
print(answer(21))
"""
FIRST_TIME = "Compiling the search kernel. This takes some seconds, and only the first time.\n"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "scaling.py").write_text(HELPER)
    (tmp_path / "tiny.py").write_text(KERNEL)

    def run(home=tmp_path / "home"):
        places = {"NUMBA_CACHE_DIR": "", "HOME": str(home), "XDG_CACHE_HOME": str(home)}
        return subprocess.check_output(
            [sys.executable, tmp_path / "tiny.py"], env=os.environ | places, text=True
        )

    return run


def test_two_first_runs_at_once_leave_a_cache_that_an_edited_helper_renews(run, tmp_path):
    with ThreadPoolExecutor() as pool:
        outputs = {each.result() for each in [pool.submit(run), pool.submit(run)]}
    assert outputs - {"42\n"} == {FIRST_TIME + "42\n"}
    assert run() == "42\n"
    (tmp_path / "scaling.py").write_text(HELPER.replace("2 *", "10 *"))
    assert run() == FIRST_TIME + "210\n"


def test_a_damaged_cache_is_mended(run, tmp_path):
    run()
    (index,), (code,) = (tmp_path.glob(f"__pycache__/*.{suffix}") for suffix in ("nbi", "nbc"))
    good = code.read_bytes()
    inside_machine_code = good[:1000] + bytes(1000) + good[2000:]
    for file, damaged in ((index, b"rubbish"), (code, good[:100]), (code, inside_machine_code)):
        file.write_bytes(damaged)
        assert run() == FIRST_TIME + "42\n"
    assert run() == "42\n"


def test_a_run_that_saved_its_index_but_not_its_code_leaves_no_stale_kernel(run, tmp_path):
    run()
    (code,) = tmp_path.glob("__pycache__/*.nbc")
    stale = code.read_bytes()
    (tmp_path / "scaling.py").write_text(HELPER.replace("2 *", "10 *"))
    run()
    code.write_bytes(stale)
    assert run() == FIRST_TIME + "210\n"


def test_where_the_package_cannot_be_written(run, tmp_path):
    (blocked := tmp_path / "__pycache__").touch()  # unlike a folder's mode, a file in the way stops root too
    assert [run(), run()] == [FIRST_TIME + "42\n", "42\n"]
    assert run(home=blocked).endswith("NUMBA_CACHE_DIR names a folder that can be written.\n42\n")
