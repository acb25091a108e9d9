"""Run a command as a job, and after each Ctrl-Z wait for a line before it goes on.

Some shells tidy the terminal after a stopped job, which would hide a game that does not. This one
tidies nothing, and it is the same on every machine.
"""

import os
import signal
import subprocess
import sys


def take_the_terminal():
    # A job in the background is stopped for trying, unless it ignores this signal.
    usual = signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    os.tcsetpgrp(0, os.getpgrp())
    signal.signal(signal.SIGTTOU, usual)


def become_a_job():
    os.setpgid(0, 0)
    take_the_terminal()


if __name__ == "__main__":
    job = subprocess.Popen(sys.argv[1:], preexec_fn=become_a_job).pid
    while os.WIFSTOPPED(os.waitpid(job, os.WUNTRACED)[1]):
        take_the_terminal()
        input("Stopped")
        os.tcsetpgrp(0, job)
        os.killpg(job, signal.SIGCONT)
