import { mapInSteps, type Steps } from '../base/pace.ts';
import { type Arrival, type EarlierTurn, TURNS_READ } from './arrival.ts';
import { type Earlier, redact } from './screen/index.ts';

type Said = Pick<EarlierTurn, 'role' | 'speaker' | 'text'>;

/** Gives each message the turns that screening reads it after, and cuts out the secrets that only those give away. */
export function heardAfter(stored: readonly Said[], arrivals: readonly Arrival[]): Steps<Arrival[]> {
  let turns = stored;
  return mapInSteps(arrivals, (arrival) => {
    const { state, content } = arrival;
    if (state.type !== 'message' || content.text.trim() === '' || state.role === 'TOOL') return arrival;
    const heard = turns
      .filter(({ role }) => role !== 'TOOL')
      .map(({ role, speaker, text }): Earlier => ({ text, own: role === state.role && speaker === content.speaker }));
    const { text, secrets } =
      state.role === 'USER' && heard.length > 0 ? redact(content.text, heard) : { text: content.text, secrets: [] };
    turns = [...turns, { role: state.role, speaker: content.speaker, text }].slice(-TURNS_READ);
    return { ...arrival, heard, content: { ...content, text }, secrets: [...arrival.secrets, ...secrets] };
  });
}
