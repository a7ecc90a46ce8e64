/**
 * Each file is read twice. The first reading sends nothing: it learns what only the whole file can tell, and ends in a
 * verdict on whether the file can be read without a guess.
 */
import { evidentOrder, instant, type DateOrder } from './dates.ts';

export type Part = 'speaker' | 'role' | 'date';

/** For each order, a date that can be read in no other. */
export type Evidence = Partial<Record<DateOrder, string>>;

export class Survey {
  /** Whether the first reading is over. */
  done = false;
  /** The fields that seem to hold a part of a record, and are not read as that. */
  readonly lost = new Map<string, Part>();
  /** The parts that some record of the file gives. */
  readonly given = new Set<Part>();
  /** Files whose dates one person wrote may share theirs. */
  evidence: Evidence = {};
  #ambiguous: { problem: string; dotted: boolean } | undefined;
  readonly #order: DateOrder | undefined;

  constructor(order?: DateOrder) {
    this.#order = order;
  }

  /** A date as a person wrote it. Where day and month could change places, the file's other dates decide. */
  date(value: unknown, where: string): string | undefined {
    return instant(value, (first, second, separator) => {
      if (this.#order) return this.#order;
      const evident = evidentOrder(first, second);
      if (evident && first !== second && Math.min(first, second) <= 12) this.evidence[evident] ??= String(value).trim();
      if (evident) return evident;
      const problem = `${where && `${where}: `}"${String(value).trim()}" may have its day or its month first`;
      if (this.#ambiguous?.dotted !== false) this.#ambiguous = { problem, dotted: separator === '.' };
      if (this.evidence.mdy) return 'mdy';
      return this.evidence.dmy || separator === '.' || !this.done ? 'dmy' : undefined;
    });
  }

  /** Ends the first reading, and gives the reason to refuse the file, if there is one. */
  verdict(): string | undefined {
    this.done = true;
    if (this.lost.size > 0) return this.#losses();
    const { dmy, mdy } = this.evidence;
    if (!this.#ambiguous) return undefined;
    const { problem, dotted } = this.#ambiguous;
    const fix = 'pass --date-order dmy or --date-order mdy';
    if (dmy && mdy) return `${problem}, since both "${dmy}" and "${mdy}" occur: mend those dates, or ${fix}`;
    // Where dates are written with dots, the day comes first.
    return dmy || mdy || dotted ? undefined : `${problem}, and no other date tells which: ${fix}`;
  }

  #losses(): string {
    const parts = [...new Set(this.lost.values())].map((part) => {
      const fields = [...this.lost].flatMap(([field, seems]) => (seems === part ? JSON.stringify(field) : []));
      return `its ${part}s seem to be in ${fields.slice(0, 5).join(' or ')} (--${part}-column ${fields[0]})`;
    });
    return `its format is not known, and ${parts.join(', and ')}: pass each flag with the right field, or with "none" to do without`;
  }
}
