"""The process in which pyswip runs SWI-Prolog: `python swipl_child.py SERVER PARENT`.

pyswip has one database a process, dies with its Prolog, and holds Ctrl-C back, so it is kept out here.
"""

import os
import signal
import sys
import threading
import time


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    os.killpg(0, signal.SIGKILL)


def main(server: str, parent: str) -> None:
    threading.Thread(target=_end_with, args=(int(parent),), daemon=True).start()
    # What the user's program reads and prints must not mix with requests and replies.
    requests, replies = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    os.environ["DUALITY_SERVER"] = server
    try:
        from pyswip import Prolog
    except Exception:  # pyswip has no one error for a Prolog that it cannot find or load
        os.write(replies, b"missing\n")
        return
    serving = f"server:serve('/dev/fd/{requests}', '/dev/fd/{replies}')"
    list(Prolog.query(f"getenv('DUALITY_SERVER', File), use_module(File, []), {serving}"))
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
