import type { ReactNode } from 'react';
import type { CitedFragment } from '../generated/operations.ts';
import { count, Link, Time, words } from '../ui/index.ts';
import { ImageCheck, Picture } from './picture.tsx';
import { absence, Words } from './text.tsx';

type Source = CitedFragment['evidence']['nodes'][number]['source'];

const HELD = '[held]';
const CONTEXT = 280;

export function sourceName({ title, speaker, role, image }: Source): string {
  return title ?? speaker ?? (role ? words(role) : image ? 'Image' : 'Document');
}

/** The words that a memory rests on, highlighted within the message or passage that they are part of. */
export function Evidence({ memory }: { memory: CitedFragment }): ReactNode {
  const { nodes, totalCount } = memory.evidence;
  return (
    <>
      {nodes.map(({ quote, source }, index) => {
        const [before, after] = quote && index === 0 ? around(quote, memory) : ['', ''];
        return (
          <figure key={index} className="quote">
            {source.image && <Picture memory={memory.id} image={source.image} />}
            <blockquote dir="auto" className="words">
              <Words text={before} length={-CONTEXT} />
              {!quote && <span className="muted absent">{absence(memory.status)}</span>}
              {quote &&
                (memory.verbatim ? (
                  <Words text={quote} />
                ) : (
                  <mark>
                    <Words text={quote} />
                  </mark>
                ))}
              <Words text={after} length={CONTEXT} />
            </blockquote>
            <figcaption className="meta">
              <bdi>{sourceName(source)}</bdi>
              <Time at={source.at} />
              {source.conversation && (
                <Link to="/memories" params={{ conversation: source.conversation, status: 'any' }}>
                  {source.conversation}
                </Link>
              )}
            </figcaption>
          </figure>
        );
      })}
      <ImageCheck imageCheck={memory.imageCheck} />
      {totalCount > nodes.length && (
        <p className="muted small">and {count(totalCount - nodes.length, 'other source')}</p>
      )}
    </>
  );
}

/** A held fact's words are `[held]` in their message, so they are put back only where no others could be meant. */
function around(quote: string, { derivedFrom, status }: CitedFragment): [string, string] {
  const held = status === 'PENDING' || status === 'QUARANTINED';
  for (const { text, verbatim } of derivedFrom.nodes) {
    if (!text || !verbatim) continue;
    const outdated = `[outdated: ${quote}]`;
    const shown = text.includes(outdated) ? outdated : quote;
    const stand = held && text.split(HELD).length === 2 && !text.includes(quote) ? HELD : shown;
    const start = text.indexOf(stand);
    if (start < 0) continue;
    const [before, after] = [text.slice(0, start), text.slice(start + stand.length)];
    // The quote may be only a part of what is outdated.
    return /\[outdated: [^\]]*$/.test(before) ? [`${before}]`, `[outdated: ${after}`] : [before, after];
  }
  return ['', ''];
}
