// Makes the page's own short waits end almost at once: the pauses between cards, the time that a
// result stays up, the cooldown after a move and the delay before a retry. It runs before the page.
{
  /** Longer timers are time-outs, such as the wait for another tab, and keep their real length. */
  const LONGEST_SHORT_WAIT_MS = 2000;
  const SPEED_UP = 100;
  const realSetTimeout = setTimeout.bind(window);

  window.setTimeout = (callback, ms = 0, ...rest) =>
    realSetTimeout(callback, ms <= LONGEST_SHORT_WAIT_MS ? ms / SPEED_UP : ms, ...rest);
  // Socket.IO binds its own copy, and gets the real one: Chromium throttles rapid reconnections.
  window.setTimeout.bind = () => realSetTimeout;
}
