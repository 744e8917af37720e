#!/usr/bin/env python3
"""Answers with its host name. The health path fails while the drill file exists."""

import os
import socket
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DRILL_FILE = os.environ.get("DRILL_FILE", "/run/unhealthy")


class Handler(BaseHTTPRequestHandler):
    timeout = 30

    def do_GET(self):
        sick = self.path == os.environ["HEALTH_PATH"] and os.path.exists(DRILL_FILE)
        body = f"{socket.gethostname()} is {'unhealthy' if sick else 'serving'}\n".encode()
        self.send_response(503 if sick else 200)
        self.send_header("Content-Type", "text/plain")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, *_):
        """Probes would flood the console."""


def serve(port):
    server = ThreadingHTTPServer((os.environ.get("HOST", ""), port), Handler)
    if "TLS_KEY" in os.environ:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(os.environ["TLS_CERTIFICATE"], os.environ["TLS_KEY"])
        # A handshake in the accepting thread would let one silent client stall the probes.
        server.socket = context.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    threading.Thread(target=server.serve_forever).start()


for number in {os.environ["PORT"], os.environ["HEALTH_PORT"]}:
    serve(int(number))
threading.Event().wait()
