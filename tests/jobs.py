"""Jobs that go wrong. A worker process has to import them, so they cannot live in a test's own file."""

import os
import signal
import struct
import time
from multiprocessing.connection import Connection


def never_end(started):
    started.touch()
    time.sleep(600)


def break_off_the_reply(signal_name):
    """The process gets this signal once it has sent the length of its reply, and a little of it."""

    def send(connection, reply):
        os.write(connection.fileno(), struct.pack("!i", len(reply)) + bytes(reply[:4]))
        os.kill(os.getpid(), getattr(signal, signal_name))

    Connection._send_bytes = send


def run_out_of_memory(*arguments):
    return bytearray(2**60)
