/** The sources that go with an undo's target: its images, the summaries that rest on it, and the replies that echo it. */
import type { Undo } from '../../base/records.ts';
import { findEchoes } from '../erasure/echoes.ts';
import type { Tracing } from '../erasure/wanted.ts';
import type { Records } from '../records.ts';
import { isDerivation } from './history.ts';
import { markSources, reachedFrom, sourcesAfter, supportedBy, touchedBy } from './marks.ts';

/** Gives the undo's sources with those, the latest first, so that no fact is reworded only to be undone later. */
export function* withDependents(journal: Records, undo: Undo): Tracing<string[]> {
  const all = new Set<string>();
  const whole = undo.state.extractor === null;
  for (let wave = undo.state.sources; wave.length > 0;) {
    for (const id of wave) all.add(id);
    yield { need: 'sources', ids: wave };
    const reached = reachedFrom(journal, wave);
    yield { need: 'sources', ids: reached };
    const sources = reached.map((id) => journal.get('source', id));
    yield { need: 'memories', ids: sources.flatMap(({ state }) => state.evidence.map(({ memory }) => memory)) };
    const touched = touchedBy(journal, markSources(journal, undo, wave));
    yield { need: 'sourcesOf', ids: [...touched].filter((id) => !journal.get('memory', id).state.verbatim) };
    const supported = supportedBy(sourcesAfter(journal, markSources(journal, undo, [...all])));
    // An extractor's mistake is not in the words that a reply answered.
    const echoes = whole ? yield* findEchoes(journal, new Set([...touched].filter((id) => !supported.has(id)))) : [];
    if (whole) yield { need: 'attached', ids: wave };

    yield { need: 'derived', ids: [...touched] };
    const derived = new Set(
      journal
        .all('memory')
        .flatMap(({ id, state }) => (state.derivedFrom.some((origin) => touched.has(origin)) ? id : [])),
    );
    yield { need: 'sourcesOf', ids: [...derived].filter((id) => !touched.has(id)) };
    const found = journal
      .all('source')
      .filter(
        (source) =>
          (whole && all.has(source.state.attachedTo ?? '')) ||
          (isDerivation(source) && source.state.evidence.some(({ memory }) => derived.has(memory))),
      );
    const next = [...found, ...echoes.flatMap(({ source, spans }) => (spans.length > 0 ? source : []))];
    wave = [...new Set(next.map(({ id }) => id))].filter((id) => !all.has(id));
  }
  return [...all].sort((a, b) => journal.get('source', b).serial - journal.get('source', a).serial);
}
