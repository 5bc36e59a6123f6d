import { useMemo } from "preact/hooks";
import { chipsFor } from "./denominations";

const THICKNESS = 4.5;
/** A taller stack than this is drawn with thinner chips. */
const TALLEST = 22;

/** An amount as a stack of chips. It is only a picture, so the amount must be written beside it. */
export function ChipStack({ cents, class: style = "" }: { cents: number; class?: string }) {
  return useMemo(() => {
    const chips = chipsFor(cents);
    const thickness = Math.min(THICKNESS, TALLEST / chips.length);
    const rise = chips.length * thickness;
    if (!chips.length) return null;
    return (
      <svg class={`stack ${style}`} viewBox="-22 -22 44 44" aria-hidden="true">
        <ellipse cy={rise / 2 + 2} rx="21.5" ry="14" fill="#0006" />
        {chips.map((chip, index) => (
          <g
            key={index}
            data-chip={chip}
            transform={`translate(0 ${rise / 2 - (index + 1) * thickness})`}
          >
            <path class="chip-edge" d={`M-20 0v${thickness}a20 13 0 0 0 40 0V0Z`} />
            <path
              class="chip-spots"
              d={`M-19 ${4 + thickness / 2}a20 13 0 0 0 38 0`}
              stroke-width={thickness - 0.8}
              stroke-dashoffset={(index * 5) % 13}
            />
            {index === chips.length - 1 && (
              <>
                <ellipse class="chip-edge" rx="20" ry="13" />
                <ellipse class="chip-spots" rx="17.5" ry="11.2" stroke-width="3.6" />
                <ellipse class="chip-inlay" rx="11" ry="6.8" />
              </>
            )}
          </g>
        ))}
      </svg>
    );
  }, [cents, style]);
}
