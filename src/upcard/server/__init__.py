"""All the network and all the clocks."""
