"""A connection that is as slow as a test needs it to be."""


class SlowLine:
    """Lets a test hold back what the server sends to a window."""

    def __init__(self, window):
        self.held = None
        window.page.route_web_socket("**/socket.io/**", self._relay)
        window.page.reload()

    def _relay(self, socket):
        self.socket = socket
        socket.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, frame):
        (self.socket.send if self.held is None else self.held.append)(frame)

    def hold(self):
        self.held = []

    def release(self):
        frames, self.held = self.held, None
        for frame in frames:
            self.socket.send(frame)
