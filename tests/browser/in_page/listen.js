// Notes what the page does to get attention. It runs before the page does.
if (location.host) {
  window.heard = { sounds: 0, pitches: [], buzzes: 0, wakeLocks: 0 };

  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (when) {
    heard.sounds++;
    if (this.frequency) heard.pitches.push(this.frequency.value);
    stop.call(this, when);
  };

  navigator.vibrate = () => ++heard.buzzes;
  navigator.wakeLock.request = async () => {
    heard.wakeLocks++;
    return { release: () => heard.wakeLocks-- };
  };
}
