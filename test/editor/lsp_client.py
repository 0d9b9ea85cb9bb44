"""As much of a Language Server Protocol client as it takes to edit one file."""

import json
import queue
import subprocess
import threading
import time

TIME_LIMIT_SECONDS = 90


def apply_edits(text, edits):
    """The text after LSP text edits. Columns are right for ASCII only."""
    lines = text.splitlines(keepends=True)

    def index(position):
        return sum(map(len, lines[: position["line"]])) + position["character"]

    # From the end, so that earlier positions hold; insertions at one place keep their order.
    for edit in reversed(sorted(edits, key=lambda edit: index(edit["range"]["start"]))):
        text = text[: index(edit["range"]["start"])] + edit["newText"] + text[index(edit["range"]["end"]) :]
    return text


class Client:
    def __init__(self, command, environment):
        self._server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self._inbox = queue.Queue()
        self._last_id = 0
        # A thread reads, because a read from a pipe cannot be given a time limit.
        self._reader = threading.Thread(target=self._read_messages, daemon=True)
        self._reader.start()

    def notify(self, method, params=None):
        self._send({"method": method, "params": params})

    def request(self, method, params=None):
        self._last_id += 1
        self._send({"id": self._last_id, "method": method, "params": params})
        reply = self._wait(method, lambda message: "method" not in message and message["id"] == self._last_id)
        if "error" in reply:
            raise RuntimeError(f"{method} failed: {reply['error']}")
        return reply["result"]

    def diagnostics(self, uri, version):
        def is_wanted(message):
            if message.get("method") != "textDocument/publishDiagnostics":
                return False
            return (message["params"]["uri"], message["params"].get("version")) == (uri, version)

        return self._wait(f"diagnostics of version {version}", is_wanted)["params"]["diagnostics"]

    def shut_down(self):
        """Shuts the server down as an editor would, and returns its exit code."""
        try:
            self.request("shutdown")
            self.notify("exit")
            return self._server.wait(TIME_LIMIT_SECONDS)
        finally:
            self._server.kill()
            self._reader.join(TIME_LIMIT_SECONDS)
            self._server.communicate()

    def _send(self, message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._server.stdin.flush()

    def _read_messages(self):
        length = 0
        for line in self._server.stdout:
            if line.startswith(b"Content-Length:"):
                length = int(line.partition(b":")[2])
            elif line == b"\r\n":
                self._inbox.put(json.loads(self._server.stdout.read(length)))
        self._inbox.put(None)

    def _wait(self, what, is_wanted):
        deadline = time.monotonic() + TIME_LIMIT_SECONDS
        while True:
            try:
                message = self._inbox.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise TimeoutError(f"waited {TIME_LIMIT_SECONDS} s for {what}") from None
            if message is None:
                raise EOFError(f"the server ended before {what}")
            if is_wanted(message):
                return message
