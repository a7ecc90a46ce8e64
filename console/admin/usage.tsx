import type { ReactNode } from 'react';
import { useApi } from '../data/index.ts';
import { type CountsFragment, UsageDocument } from '../generated/operations.ts';
import { useSpace } from '../session/index.ts';
import { Card, Choice, formatDay, formatNumber, Loaded, Stat, Table, useParam } from '../ui/index.ts';
import { Plan } from './plan.tsx';

const DAY_MS = 86_400_000;
const PERIODS = [7, 90];
const USUAL_PERIOD = 30;

const MEASURES: Record<string, (counts: CountsFragment) => number> = {
  'Sources stored': ({ sources }) => sources,
  Recalls: ({ recalls }) => recalls,
  'Model tokens': ({ inputTokens, outputTokens }) => inputTokens + outputTokens,
  'Tokens saved': ({ tokensSaved }) => tokensSaved,
};

const nameOf = (day: string): string => formatDay(`${day}T12:00`);

export function Usage(): ReactNode {
  const [chosen] = useParam('days');
  const length = PERIODS.find((days) => String(days) === chosen) ?? USUAL_PERIOD;
  const period = Array.from({ length }, (_, index) =>
    new Date(Date.now() - (length - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  const query = useApi(UsageDocument, { space: useSpace(), since: `${period[0]}T00:00:00Z` }, { keep: true });
  return (
    <>
      <Plan />
      <div className="toolbar">
        <Choice
          param="days"
          label="Period"
          unset={`Last ${USUAL_PERIOD} days`}
          options={PERIODS.map((days) => [String(days), `Last ${days} days`])}
        />
        <span className="muted small">Days are in UTC.</span>
      </div>
      <Loaded query={query}>
        {({ usage: { total, days } }) => {
          const byDay = new Map(days.map(({ day, counts }) => [day, counts]));
          const measures = Object.entries(MEASURES);
          return (
            <>
              <div className="stats">
                {measures.map(([name, of]) => (
                  <Stat key={name} name={name}>
                    {formatNumber(of(total))}
                  </Stat>
                ))}
                <Stat name="Model calls">{formatNumber(total.calls)}</Stat>
                <Stat name="Model failures">{formatNumber(total.failures)}</Stat>
              </div>
              <div className="charts">
                {measures.map(([name, of]) => (
                  <Chart
                    key={name}
                    name={name}
                    points={period.map((day) => ({ day, value: byDay.has(day) ? of(byDay.get(day)!) : 0 }))}
                  />
                ))}
              </div>
              <details>
                <summary>As a table</summary>
                <div className="card">
                  <Table
                    label="Usage by day"
                    rows={days}
                    keyOf={({ day }) => day}
                    columns={{
                      Day: ({ day }) => nameOf(day),
                      ...Object.fromEntries(
                        measures.map(([name, of]) => [
                          name,
                          ({ counts }: (typeof days)[number]) => formatNumber(of(counts)),
                        ]),
                      ),
                    }}
                  />
                </div>
              </details>
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function Chart({ name, points }: { name: string; points: { day: string; value: number }[] }): ReactNode {
  const most = Math.max(...points.map(({ value }) => value));
  return (
    <Card title={name}>
      <div className="chart" role="img" aria-label={`${name} by day: at most ${formatNumber(most)}`}>
        {most > 0 ? formatNumber(most) : 'None in this period'}
        <div className="bars">
          {points.map(({ day, value }) => (
            <div key={day} title={`${nameOf(day)}: ${formatNumber(value)}`}>
              <i style={{ height: `${value && Math.max(1.5, (100 * value) / most)}%` }} />
            </div>
          ))}
        </div>
        <div className="row spread">
          <span>{nameOf(points[0]!.day)}</span>
          <span>{nameOf(points.at(-1)!.day)}</span>
        </div>
      </div>
    </Card>
  );
}
