"""Prometheus metrics, for hosts who turn them on."""

from collections.abc import Callable

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._events = Counter(
            "upcard_events", "Socket.IO events handled.", ["event", "outcome"], registry=registry
        )
        self._seconds = Histogram(
            "upcard_event_seconds",
            "Time from an event to its acknowledgement.",
            ["event"],
            buckets=BUCKETS,
            registry=registry,
        )

    def watch(self, name: str, meaning: str, value: Callable[[], float]) -> None:
        Gauge(name, meaning, registry=self._registry).set_function(value)

    def count_event(self, event: str, outcome: str, seconds: float) -> None:
        self._events.labels(event, outcome).inc()
        self._seconds.labels(event).observe(seconds)

    def render(self) -> bytes:
        return generate_latest(self._registry)
