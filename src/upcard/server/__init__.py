"""The server, which holds all the network code and all the timers."""
