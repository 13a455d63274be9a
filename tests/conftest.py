import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def ilp():
    """Run the command in its own process, and check that it exits with `status`."""

    def run(*arguments, stdin=None, status=0, **options):
        done = subprocess.run(
            [sys.executable, "-m", "ilp", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
            **options,
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run
