"""Serves the results of two jobs. Usage: health-server.py ADDRESS PORT"""

import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

COMMAND = Path(__file__).with_name("kubeadm-node.sh")
JOBS = {"/healthz": "check", "/readyz": "ready"}


class Handler(BaseHTTPRequestHandler):
    timeout = 10

    def do_GET(self) -> None:
        if self.path not in JOBS:
            self.send_error(404)
            return
        check = subprocess.run([COMMAND, JOBS[self.path]], capture_output=True, check=False)
        body = check.stderr if check.returncode else b"ok\n"
        self.send_response(503 if check.returncode else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Probes would fill the journal."""


ThreadingHTTPServer((sys.argv[1], int(sys.argv[2])), Handler).serve_forever()
