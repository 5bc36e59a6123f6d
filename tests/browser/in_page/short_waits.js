// Makes the page's own waits end early, so that tests do not sit through them. It runs before the
// page does. A test about timing calls `stop_the_clock`, which replaces these timers.
{
  const realSetTimeout = setTimeout.bind(window);

  const shortened = (ms) => {
    if (ms < 1000) return 0; // The pause after a card, and the cooldown after a move.
    if (ms <= 2000) return ms / 10; // The time that a result stays up, and the delay of a retry.
    return ms; // Time-outs, such as the wait for another tab, which a busy machine needs in full.
  };

  window.setTimeout = (callback, ms = 0, ...rest) =>
    realSetTimeout(callback, shortened(ms), ...rest);
  // Socket.IO binds its own copy, and gets the real one: Chromium throttles rapid reconnections.
  window.setTimeout.bind = () => realSetTimeout;
}
