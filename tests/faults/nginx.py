"""Real nginx on loopback, running docs/nginx.conf with only its ports and paths changed."""

import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx

from tests.support.players import Player
from tests.support.ports import free_port
from tests.support.servers import eventually

DOCUMENTED = Path(__file__).parents[2] / "docs/nginx.conf"
PROGRAM = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

MAIN_FILE = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include upcard.conf;
}
"""
SELF_SIGN = (
    "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem "
    "-subj /CN=upcard -addext subjectAltName=IP:127.0.0.1"
)


class Nginx:
    """Clients pick their address with `source`, which may be anything in 127.0.0.0/8."""

    def __init__(self, folder, first_node, second_node):
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self._players = []
        subprocess.run(SELF_SIGN.split(), cwd=folder, check=True, capture_output=True)
        self._tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        text = DOCUMENTED.read_text()
        for documented, ours in {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "127.0.0.1:8001;": f"127.0.0.1:{first_node.port};",
            "127.0.0.1:8002;": f"127.0.0.1:{second_node.port};",
            "/etc/ssl/upcard": str(folder),
        }.items():
            assert documented in text
            text = text.replace(documented, ours)
        assert text.count("listen ") == text.count("listen 127.0.0.1:")
        (folder / "upcard.conf").write_text(text)
        (folder / "nginx.conf").write_text(MAIN_FILE)
        command = [PROGRAM, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        self._process = subprocess.Popen(command)
        eventually(lambda: self._process.poll() or (folder / "nginx.pid").exists())
        assert self._process.poll() is None

    def request(self, method, path, source="127.0.0.1", **options):
        transport = httpx.HTTPTransport(verify=self._tls, local_address=source)
        with httpx.Client(transport=transport, trust_env=False, timeout=30) as http:
            return http.request(method, self.url + path, **options)

    def connect(self, source="127.0.0.1", origin=None, headers=None):
        plain = socket.create_connection(("127.0.0.1", self.port), 30, (source, 0))
        secure = self._tls.wrap_socket(plain, server_hostname="127.0.0.1")
        header = {"Origin": origin or self.url} | (headers or {})
        self._players.append(Player(self.url, socket=secure, header=header))
        return self._players[-1]

    def close(self):
        self._process.kill()
        self._process.wait()
        for player in self._players:
            player.close()
