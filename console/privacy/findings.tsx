import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { request } from '../data/index.ts';
import { ForgetDialog } from '../erasure/index.ts';
import { ExportPersonDocument, type ExportPersonQuery, type FindPersonQuery } from '../generated/operations.ts';
import { Words } from '../memories/text.tsx';
import { useCan } from '../session/index.ts';
import { Button, Card, count, download, Failure, State, Table, Time, words } from '../ui/index.ts';

export type Finding = FindPersonQuery['findPerson']['nodes'][number];

async function saveExport(findings: string[]): Promise<void> {
  const parts: string[] = [];
  let after: string | null = null;
  do {
    const { exportPerson }: ExportPersonQuery = await request(ExportPersonDocument, { findings, after });
    parts.push(exportPerson.text);
    after = exportPerson.next;
  } while (after !== null);
  download('personal-data.json', new Blob(parts));
}

function describe({ kind, text, count: size }: Finding): ReactNode {
  if (kind === 'SPACE') return `All of this space: ${count(size ?? 0, 'memory', 'memories')}`;
  if (kind === 'SPEAKER') return `All that ${text} said: ${count(size ?? 0, 'message')}`;
  return (
    <span className="words" dir="auto">
      {kind !== 'SENTENCE' && <span className="muted">{words(kind)}: </span>}
      <Words text={text} />
    </span>
  );
}

/** What is certain is ticked from the start. */
export function Findings({ findings, onErased }: { findings: Finding[]; onErased(): void }): ReactNode {
  const [ticked, setTicked] = useState(() =>
    findings.flatMap(({ id, certainty }) => (certainty === 'CERTAIN' ? id : [])),
  );
  const [stage, setStage] = useState<'ticking' | 'asking' | 'erased'>('ticking');
  const save = useMutation({ mutationFn: saveExport });
  const none = ticked.length === 0;
  const actions = (
    <>
      <Button icon={Download} disabled={none} busy={save.isPending} onClick={() => save.mutate(ticked)}>
        Export
      </Button>
      <Button
        icon={Trash2}
        tone="caution"
        disabled={none}
        hidden={!useCan()('FORGET')}
        onClick={() => setStage('asking')}
      >
        Erase
      </Button>
    </>
  );
  return (
    <>
      <Failure error={save.error} />
      {stage !== 'erased' && (
        <Card
          title="Findings"
          about={`${ticked.length} of ${count(findings.length, 'finding')} ticked. Tick only what is theirs.`}
          actions={actions}
          flush
        >
          <Table
            label="Findings"
            rows={findings}
            keyOf={({ id }) => id}
            columns={{
              Theirs: ({ id }) => (
                <input
                  type="checkbox"
                  aria-label="It is theirs"
                  checked={ticked.includes(id)}
                  onChange={({ target }) =>
                    setTicked(target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))
                  }
                />
              ),
              Found: describe,
              Match: ({ certainty, matchedBy }) => (
                <div className="meta">
                  <State value={certainty} /> {words(matchedBy)}
                </div>
              ),
              Space: ({ space }) => <bdi>{space}</bdi>,
              Said: ({ speaker, at }) => (
                <div className="meta">
                  {speaker && <bdi>{speaker}</bdi>} <Time at={at} day />
                </div>
              ),
            }}
          />
        </Card>
      )}
      {stage !== 'ticking' && (
        <ForgetDialog
          title="Erase what is ticked"
          target={{ findings: ticked }}
          onErased={() => setStage('erased')}
          onClose={() => (stage === 'erased' ? onErased() : setStage('ticking'))}
        />
      )}
    </>
  );
}
