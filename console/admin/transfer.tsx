import { useMutation } from '@tanstack/react-query';
import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { refresh } from '../data/index.ts';
import type { PassportFormat } from '../generated/operations.ts';
import { useCan, useOneSpace } from '../session/index.ts';
import { Button, Card, download, Failure, Field, formatNumber, Loading, Notice, State } from '../ui/index.ts';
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
  const [tally, setTally] = useState<Record<string, number>>({});
  const send = useMutation({
    async mutationFn() {
      const counts: Record<string, number> = {};
      setTally({});
      for (const file of files) {
        for await (const decisions of importFile(space, file)) {
          for (const { action } of decisions) counts[action] = (counts[action] ?? 0) + 1;
          setTally({ ...counts });
        }
      }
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
          onChange={({ target }) => setFiles([...(target.files ?? [])])}
        />
      </Field>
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
        {Object.entries(tally).map(([action, count]) => (
          <span key={action}>
            <State value={action} /> {formatNumber(count)}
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
