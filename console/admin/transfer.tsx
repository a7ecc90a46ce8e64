import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '../data/index.ts';
import { PassportDocument, type PassportFormat, type PassportQuery } from '../generated/operations.ts';
import { useCan, useOneSpace } from '../session/index.ts';
import { Button, Card, download, Failure, Loading } from '../ui/index.ts';
import { Import } from './import.tsx';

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

async function fetchPassport(space: string, format: PassportFormat): Promise<Blob> {
  const parts: string[] = [];
  let after: string | null = null;
  do {
    const { passport }: PassportQuery = await request(PassportDocument, { space, format, after });
    parts.push(passport.text);
    after = passport.next;
  } while (after !== null);
  return new Blob(parts);
}
