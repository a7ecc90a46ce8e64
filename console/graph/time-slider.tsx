import { type ReactNode, useEffect, useRef, useState } from 'react';
import { dayOf, dayStart, formatDay, useParam } from '../ui/index.ts';

const DAY_MS = 86_400_000;
const SLIDING_MS = 120;

/** Sets the day whose facts are drawn, from the day before the first one up to now. */
export function TimeSlider({ earliest }: { earliest: number }): ReactNode {
  const [on, setOn] = useParam('on');
  const [sliding, setSliding] = useState<string>();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const noon = new Date().setHours(12, 0, 0, 0);
  const start = dayStart(sliding ?? on);
  const name = start ? formatDay(start) : 'Now';

  function slide(days: number): void {
    const day = days === 0 ? '' : dayOf(noon + days * DAY_MS);
    setSliding(day);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => (setOn(day), setSliding(undefined)), SLIDING_MS);
  }

  return (
    <label className="slider">
      <span className="muted">What was true on</span>
      <input
        type="range"
        aria-label="What was true on"
        min={Math.floor((earliest - noon) / DAY_MS) - 1}
        max={0}
        value={start ? Math.ceil((Date.parse(start) - noon) / DAY_MS) : 0}
        aria-valuetext={name}
        onChange={({ target }) => slide(target.valueAsNumber)}
      />
      <strong>{name}</strong>
    </label>
  );
}
