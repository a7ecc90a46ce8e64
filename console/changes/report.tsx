import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, download, Failure } from '../ui/index.ts';

/** A report holds every change and recall, so it is read only when it is asked for. */
export function ReportButton({ read }: { read(): Promise<string> }): ReactNode {
  const save = useMutation({ mutationFn: async () => download('undo-report.md', await read()) });
  return (
    <>
      <Button icon={Download} busy={save.isPending} onClick={() => save.mutate()}>
        Report
      </Button>
      <Failure error={save.error} />
    </>
  );
}
