"""`python -IS warm_client.py SCRIPT ARGUMENTS` runs a script in the warm process of `cli/warm.py`."""

import json
import os
import socket
import sys

ADDRESS = "DECKWRIGHT_WARM_SOCKET"

if __name__ == "__main__":
    with socket.socket(socket.AF_UNIX) as server:
        try:
            server.connect(os.environ[ADDRESS])
            socket.send_fds(server, [b"."], [0, 1, 2])
            server.sendall(json.dumps([os.getcwd(), dict(os.environ), sys.argv[1:]]).encode() + b"\n")  # noqa: PTH109
        except OSError:
            os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
        try:
            sys.exit((server.recv(1) or b"\x01")[0])
        except (KeyboardInterrupt, OSError):
            sys.exit(1)
