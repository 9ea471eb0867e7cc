"""Processes to think in. A thread would share the interpreter's lock with the window."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def process_pool(size: int) -> ProcessPoolExecutor:
    """Return a pool whose workers leave Ctrl+C to their parent, and never outlive it."""
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin_work)


def stop_now(pool: ProcessPoolExecutor) -> None:
    """End this process's only pool without waiting for the work in hand."""
    pool.shutdown(wait=False, cancel_futures=True)
    for worker in multiprocessing.active_children():
        worker.join(0.2)  # Ended at once, it would fail the futures that are being cancelled.
        worker.terminate()


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
