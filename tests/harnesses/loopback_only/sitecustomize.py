"""On a harness's path, this stops it from reaching any host but loopback, and notes each try."""

import os
import sys

_LOCAL = (None, "", "127.0.0.1", "::1", "localhost")


def _refuse_other_hosts(event, args):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if (host.decode() if isinstance(host, bytes) else host) not in _LOCAL:
        with open(os.environ["REFUSED_HOSTS"], "a") as notes:
            print(host, file=notes)
        raise OSError(f"{host} is not loopback")


sys.addaudithook(_refuse_other_hosts)
