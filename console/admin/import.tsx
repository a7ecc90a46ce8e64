import { useMutation } from '@tanstack/react-query';
import { Eye, Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { refresh } from '../data/index.ts';
import { Button, Card, Check, count, Failure, Field, formatNumber, Notice, State } from '../ui/index.ts';
import type { Progress } from './files.ts';

/** The command's flags, under the names that its messages use. */
const FLAGS = {
  encoding: '--encoding',
  textColumn: '--text-column',
  speakerColumn: '--speaker-column',
  roleColumn: '--role-column',
  dateColumn: '--date-column',
};

type Settings = Partial<Record<keyof typeof FLAGS | 'me' | 'dateOrder', string>>;

export function Import({ space }: { space: string }): ReactNode {
  const [files, setFiles] = useState<File[]>([]);
  const [untrusted, setUntrusted] = useState(false);
  const [settings, setSettings] = useState<Settings>({});
  const [progress, setProgress] = useState<Progress>();
  const run = useMutation({
    async mutationFn(sending: boolean) {
      setProgress(undefined);
      const { me, dateOrder, ...flags } = settings;
      const options = { ...flags, me: me ? [me] : [], dateOrder: dateOrder as 'dmy' | 'mdy' | undefined };
      const { importChosen } = await import('./files.ts');
      await importChosen(files, { ...options, space: sending ? space : null, trusted: !untrusted }, setProgress);
    },
    onSettled: refresh,
  });
  const setting =
    (name: keyof Settings) =>
    ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void =>
      setSettings({ ...settings, [name]: target.value.trim() || undefined });
  const idle = files.length > 0 && !run.isPending;
  const unreadable = progress?.unreadable.map(({ where, reason }) => `${where}: ${reason}.`) ?? [];
  const complete = run.isSuccess && unreadable.length === 0 && progress?.refused === 0;

  return (
    <Card
      title={`Import into ${space}`}
      about="Everything passes through policy, and importing a file again adds nothing."
    >
      <Field
        label="Files"
        hint="Exports of chats and memories, passports, tables, notes, PDF, Word and HTML documents, or zips of them."
      >
        <input
          type="file"
          multiple
          disabled={run.isPending}
          onChange={({ target }) => {
            setFiles([...(target.files ?? [])]);
            setProgress(undefined);
            run.reset();
          }}
        />
      </Field>
      <Field label="Which speaker is the user" hint="In a chat of several people, as --me says it.">
        <input onChange={setting('me')} />
      </Field>
      <details>
        <summary>How to read the files</summary>
        <Field label="--date-order">
          <select onChange={setting('dateOrder')}>
            <option value="">As the other dates show</option>
            <option value="dmy">dmy: the day first</option>
            <option value="mdy">mdy: the month first</option>
          </select>
        </Field>
        {Object.entries(FLAGS).map(([name, flag]) => (
          <Field key={name} label={flag}>
            <input onChange={setting(name as keyof typeof FLAGS)} />
          </Field>
        ))}
      </details>
      <Check checked={untrusted} onChange={({ target }) => setUntrusted(target.checked)}>
        The documents are untrusted <span className="muted">and wait in quarantine</span>
      </Check>
      <div className="row">
        <Button icon={Eye} disabled={!idle} busy={run.isPending && !run.variables} onClick={() => run.mutate(false)}>
          Preview
        </Button>
        <Button
          tone="primary"
          icon={Upload}
          disabled={!idle}
          busy={run.isPending && run.variables}
          onClick={() => run.mutate(true)}
        >
          Import
        </Button>
        <span className="muted">{progress?.step}</span>
      </div>
      {progress && <Summary progress={progress} />}
      <Failure error={run.error ?? (unreadable.length > 0 ? new Error(unreadable.join('\n')) : null)} />
      {complete && Object.keys(progress.outcomes).length > 0 && <Notice tone="good">The import is complete.</Notice>}
      {run.isSuccess && !run.variables && <Notice>This was a preview, so nothing was sent.</Notice>}
    </Card>
  );
}

function Summary({ progress: { read, lines, notices, skipped, outcomes } }: { progress: Progress }): ReactNode {
  const counts = `${count(read.messages, 'message')}, ${count(read.facts, 'fact')} and ${count(read.documents, 'document')}`;
  const skips = [...skipped].map(([reason, times]) => `Skipped ${formatNumber(times)}: ${reason}.`);
  return (
    <>
      <ul aria-label="What was read">
        {[`Read ${counts}.`, ...lines, ...notices, ...skips].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <div className="row">
        {Object.entries(outcomes).map(([action, times]) => (
          <span key={action}>
            <State value={action} /> {formatNumber(times)}
          </span>
        ))}
      </div>
    </>
  );
}
