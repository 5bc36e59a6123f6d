"""Socket.IO: connections, their events, and the views pushed to them."""
