"""Long jobs shared among processes, which end when their parent does, however it does."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

MOST_WORKERS = 60  # Windows waits on no more


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def side_by_side(jobs: Sequence[Callable[[], T]]) -> Iterator[list[Future[T]]]:
    """Starts the jobs, which must pickle. Leaving the block stops those that are not done."""
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(
        min(len(jobs), usable_cores(), MOST_WORKERS),
        multiprocessing.get_context("spawn"),
        _follow_parent,
        gc.get_threshold(),
    )
    try:
        with deaf_to_ctrl_c():
            futures = [pool.submit(job) for job in jobs]
        yield futures
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()  # politely, so that files are not left half swapped
        pool.shutdown()


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit this, and so print no traceback if it comes while they start."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _follow_parent(*gc_threshold: int) -> None:
    def end_with(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    gc.set_threshold(*gc_threshold)
    threading.Thread(target=end_with, args=[multiprocessing.parent_process()], daemon=True).start()
