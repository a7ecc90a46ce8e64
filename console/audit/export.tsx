import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { fetchFile } from '../data/index.ts';
import type { EventFilter } from '../generated/operations.ts';
import { download, Field, FormDialog, Opens } from '../ui/index.ts';

export function Export({ space, filter }: { space: string | null; filter: EventFilter }): ReactNode {
  const save = useMutation({
    async mutationFn(format: string) {
      const given = Object.entries({ format, space, ...filter }).flatMap(([name, value]) =>
        value ? [[name, String(value)]] : [],
      );
      download(`memtrail-audit.${format}`, await fetchFile(`/audit/export?${new URLSearchParams(given)}`));
    },
  });
  return (
    <div className="last">
      <Opens label="Export" icon={Download}>
        {(close) => (
          <FormDialog
            title="Export the audit trail"
            submit="Download"
            action={save}
            onClose={close}
            onSubmit={(fields) => save.mutate(fields.text('format'), { onSuccess: close })}
          >
            <p className="muted">
              Every event that passes the filters, from the ledger’s start. The export is itself recorded.
            </p>
            <Field label="Format">
              <select name="format">
                <option value="csv">CSV, for a spreadsheet</option>
                <option value="jsonl">JSON Lines, for programs</option>
              </select>
            </Field>
          </FormDialog>
        )}
      </Opens>
    </div>
  );
}
