import { counted } from "./words";

export interface Point {
  value: number;
  when: string;
  name: string;
  open?: () => void;
}

interface Props {
  title: string;
  /** What a point stands for. */
  noun: string;
  /** The earliest first. */
  points: Point[];
  /** The value at the top of the chart, whose bottom is 0. */
  top: number;
  format: (value: number) => string;
}

/** The line is the mean of so many points, which evens out one good or bad day. */
const SPAN = 10;

/** With fewer points before those, a comparison would show little but luck. */
const FEWEST = 5;

const meanOf = (points: Point[]) => points.reduce((sum, { value }) => sum + value, 0) / points.length;

/** A figure over time: each point, their running mean, and the latest mean beside the one before it. */
export function Trend({ title, noun, points, top, format }: Props) {
  const [latest, earlier] = [points.slice(-SPAN), points.slice(-2 * SPAN, -SPAN)];
  const x = (index: number) => (100 * (index + 0.5)) / points.length;
  const y = (value: number) => 100 - (100 * value) / top;
  const line = points.map(
    (_, index) => `${x(index)},${y(meanOf(points.slice(Math.max(0, index + 1 - SPAN), index + 1)))}`,
  );
  return (
    <section class="card stack tight" aria-label={title}>
      <h2>{title}</h2>
      {points.length === 0 ? (
        <p class="muted">There is no {noun} to show yet.</p>
      ) : (
        <>
          <p>
            <strong>{format(meanOf(latest))}</strong> over the last{" "}
            {latest.length > 1 ? counted(latest.length, noun) : noun}
            {earlier.length >= FEWEST && `, and ${format(meanOf(earlier))} over the ${earlier.length} before`}.
          </p>
          <div
            class="trend"
            role="img"
            aria-label={`From the earliest: ${points.map(({ value }) => format(value)).join(", ")}`}
          >
            {[0, top / 2, top].map((value) => (
              <i class="level" style={{ top: `${y(value)}%` }} data-name={format(value)} />
            ))}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <polyline points={line.join(" ")} />
            </svg>
            {points.map(({ value, when, name, open }, index) => (
              <i
                class={open ? "point linked" : "point"}
                style={{ left: `${x(index)}%`, top: `${y(value)}%` }}
                title={`${when}, ${name}: ${format(value)}`}
                onClick={open}
              />
            ))}
          </div>
          <p class="row spread muted">
            {[...new Set([points[0]?.when, points.at(-1)?.when])].map((when) => (
              <span>{when}</span>
            ))}
          </p>
          <p class="muted">
            Each dot is a {noun}, and the line is the mean of the last {SPAN}.
          </p>
        </>
      )}
    </section>
  );
}
