"""A way to delay the server's answers for as long as a test needs."""


class SocketRelay:
    """A relay of a window's websocket, which can hold back what the server sends."""

    def __init__(self, window):
        self.held = None
        window.page.route_web_socket("**/socket.io/**", self._connect)
        window.page.reload()

    def _connect(self, socket):
        self.socket = socket
        socket.connect_to_server().on_message(self._forward)

    def _forward(self, frame):
        (self.socket.send if self.held is None else self.held.append)(frame)

    def hold(self):
        self.held = []

    def release(self):
        frames, self.held = self.held, None
        for frame in frames:
            self.socket.send(frame)
