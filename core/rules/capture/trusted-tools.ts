import type { Policy } from '../../policy/file/schema.ts';
import type { Arrival } from '../../reading/arrival.ts';

/** A tool's message is trusted where the policy names its speaker. What is stored keeps that, whatever policy follows. */
export function trustingTools<Read extends { arrival: Arrival }>({ admission }: Policy, read: Read): Read {
  const { state, content } = read.arrival;
  if (state.role !== 'TOOL' || !admission.trustedTools?.some((name) => name === content.speaker)) return read;
  return { ...read, arrival: { ...read.arrival, state: { ...state, trusted: true } } };
}
