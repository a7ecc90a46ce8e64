import { strict } from 'chrono-node/en';
import { z } from 'zod';

/** A date as the benchmarks write it, such as "1:56 pm on 8 May, 2023" or "2023/05/30 (Tue) 18:40", taken as UTC. */
export const writtenDate = z.string().transform((text, context) => {
  const date = strict.parseDate(text.replace(/\(\w{3}\)/, ''), { timezone: 0 });
  if (!date) context.addIssue(`"${text}" is not a date.`);
  return date?.toISOString() ?? z.NEVER;
});
