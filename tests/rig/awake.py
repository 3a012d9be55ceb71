"""Keeps a virtual machine's cores awake, since one that wakes late leaves a gap in a recording."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import psutil

# It gives way to any other work, and ends by itself if the tests are killed.
SPIN = """
import os, sys
core, parent = map(int, sys.argv[1:])
os.sched_setaffinity(0, {core})
os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
while os.getppid() == parent:
    pass
"""


@contextmanager
def cores_awake():
    """Does nothing on a machine that has never had to wait for a host."""
    with ExitStack() as spinners:
        for core in os.sched_getaffinity(0) if psutil.cpu_times().steal else ():
            command = [sys.executable, "-S", "-c", SPIN, str(core), str(os.getpid())]
            spinners.callback(spinners.enter_context(subprocess.Popen(command)).kill)
        yield
