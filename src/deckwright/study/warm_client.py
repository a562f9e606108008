"""`python -IS warm_client.py SCRIPT ARGUMENTS` runs a script in the warm process of `cli/warm.py`.

Every job waits for its start, which `socket` and `json` would double.
"""

import _socket
import marshal
import os
import sys

ADDRESS = "DECKWRIGHT_WARM_SOCKET"

if __name__ == "__main__":
    server = _socket.socket(_socket.AF_UNIX)
    streams = b"".join(stream.to_bytes(4, sys.byteorder) for stream in (0, 1, 2))
    try:
        server.connect(os.environ[ADDRESS])
        server.sendmsg([b"."], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, streams)])
        server.sendall(marshal.dumps([os.getcwd(), dict(os.environ), sys.argv[1:]]))  # noqa: PTH109
    except OSError:
        os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
    try:
        sys.exit((server.recv(1) or b"\x01")[0])
    except (KeyboardInterrupt, OSError):
        sys.exit(1)
