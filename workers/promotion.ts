import { canonicalJson, sha256 } from '../core/base/ids.ts';
import { findRecords } from '../core/ledger/read.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { loadUse } from '../core/queries/load/use.ts';
import { proposePromotions } from '../core/rules/lifecycle/promotion.ts';
import { batches, type Job } from './run.ts';

export const promotion: Job = async (run) => {
  const { impact, promotion } = run.policy;
  const seen = new Set<string>();
  for await (const stretch of run.follow(sha256(canonicalJson([impact, promotion])).slice(0, 8))) {
    const least = promotion.minConversations;
    const found = await run.step('find', () => candidates.repeated(run.core.db, { ...stretch, least }));
    for (const batch of batches(found.filter((id) => !seen.has(id)))) {
      const proposed = await run.execute({
        async load(tx, context) {
          const facts = await findRecords(tx, context.scope, 'memory', batch);
          context.journal.know(facts);
          return loadUse(tx, context, facts);
        },
        decide: (context, use) => proposePromotions(context, use),
      });
      run.count('proposed', proposed);
    }
    for (const id of found) seen.add(id);
  }
};
