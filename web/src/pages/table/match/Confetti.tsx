import "./confetti.css";

const PIECES = Array.from({ length: 44 }, (_, index) => index);

/** One fall of confetti over its parent, for the end of a match. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((index) => (
        <i key={index} style={{ left: `${(index * 37) % 100}%`, "--wait": (index * 7) % 13 }} />
      ))}
    </div>
  );
}
