import { useMutation } from '@tanstack/react-query';
import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { refresh } from '../data/index.ts';
import type { PassportFormat } from '../generated/operations.ts';
import { useCan, useOneSpace } from '../session/index.ts';
import {
  Button,
  Card,
  Check,
  count,
  download,
  Failure,
  Field,
  formatNumber,
  Loading,
  Notice,
  State,
} from '../ui/index.ts';
import { DOCUMENT_ENDINGS, fetchPassport, importFile } from './files.ts';

export function Transfer(): ReactNode {
  const can = useCan();
  const space = useOneSpace();
  if (!space) return <Loading />;
  return (
    <div key={space} className="charts">
      {can('WRITE') && <Import space={space} />}
      {can('READ') && <Export space={space} />}
    </div>
  );
}

function Import({ space }: { space: string }): ReactNode {
  const [files, setFiles] = useState<File[]>([]);
  const [untrusted, setUntrusted] = useState(false);
  const [tally, setTally] = useState<Record<string, number>>({});
  const send = useMutation({
    async mutationFn() {
      const counts: Record<string, number> = {};
      const failures: string[] = [];
      setTally({});
      for (const file of files) {
        try {
          for await (const decisions of importFile(space, file, !untrusted)) {
            for (const { action } of decisions) counts[action] = (counts[action] ?? 0) + 1;
            setTally({ ...counts });
          }
        } catch (error) {
          failures.push(`${file.name}: ${(error as Error).message}`);
        }
      }
      if (failures.length === 0) return;
      throw new Error(
        [`${files.length - failures.length} of ${count(files.length, 'file')} imported.`, ...failures].join('\n'),
      );
    },
    onSettled: refresh,
  });
  return (
    <Card
      title={`Import into ${space}`}
      about="Everything passes through policy, and importing a file again adds nothing."
    >
      <Field
        label="Files"
        hint={
          <>
            A passport, or Markdown and text documents, each replacing an earlier one of its name. For chat exports, CSV
            and mem0, use <code>memtrail import</code>.
          </>
        }
      >
        <input
          type="file"
          multiple
          accept={['.jsonld', '.json', ...DOCUMENT_ENDINGS].join(',')}
          disabled={send.isPending}
          onChange={({ target }) => {
            setFiles([...(target.files ?? [])]);
            setTally({});
            send.reset();
          }}
        />
      </Field>
      <Check checked={untrusted} onChange={({ target }) => setUntrusted(target.checked)}>
        The documents are untrusted <span className="muted">and wait in quarantine</span>
      </Check>
      <div className="row">
        <Button
          tone="primary"
          icon={Upload}
          disabled={files.length === 0}
          busy={send.isPending}
          onClick={() => send.mutate()}
        >
          {send.isPending ? 'Importing…' : 'Import'}
        </Button>
        {Object.entries(tally).map(([action, times]) => (
          <span key={action}>
            <State value={action} /> {formatNumber(times)}
          </span>
        ))}
      </div>
      <Failure error={send.error} />
      {send.isSuccess && <Notice tone="good">The import is complete.</Notice>}
    </Card>
  );
}

function Export({ space }: { space: string }): ReactNode {
  const save = useMutation({
    mutationFn: async (format: PassportFormat) =>
      download(`${space}.${format === 'MARKDOWN' ? 'md' : 'jsonld'}`, await fetchPassport(space, format)),
  });
  return (
    <Card
      title={`Export ${space}`}
      about="A passport: the space’s memories with their provenance. It leaves out what is held or erased, and the ledger records it."
    >
      <div className="row">
        <Button icon={Download} busy={save.isPending} onClick={() => save.mutate('JSON_LD')}>
          JSON-LD, to import
        </Button>
        <Button icon={Download} busy={save.isPending} onClick={() => save.mutate('MARKDOWN')}>
          Markdown, to read
        </Button>
      </div>
      <Failure error={save.error} />
    </Card>
  );
}
