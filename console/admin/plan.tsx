import type { ReactNode } from 'react';
import { useApi } from '../data/index.ts';
import { PlanDocument } from '../generated/operations.ts';
import { useViewer } from '../session/index.ts';
import { Card, formatDay, formatNumber } from '../ui/index.ts';
import './plan.css';

/** Nothing where the server has no plans, or where the viewer sees only some spaces. */
export function Plan(): ReactNode {
  const plan = useApi(PlanDocument, {}, { enabled: useViewer().spaces === null }).data?.plan;
  if (!plan) return null;
  const quotas = { Sources: plan.sources, Recalls: plan.recalls, 'Model tokens': plan.modelTokens };
  const next = formatDay(`${plan.until.slice(0, 10)}T12:00`);
  return (
    <Card title={`Plan: ${plan.name}`} about={`This month, in every space. The counts start again on ${next}.`}>
      {Object.entries(quotas).map(([name, { used, limit }]) => (
        <div key={name} className="quota">
          <div className="row spread">
            <span>{name}</span>
            <span>
              {formatNumber(used)}
              {limit === null ? ', with no limit' : ` of ${formatNumber(limit)}`}
              {limit !== null && used >= limit && <strong>: used up</strong>}
            </span>
          </div>
          {limit ? <meter aria-label={name} value={used} max={limit} high={0.8 * limit} optimum={0} /> : null}
        </div>
      ))}
    </Card>
  );
}
