import {
  Archive,
  ArchiveRestore,
  CalendarClock,
  type LucideIcon,
  Pencil,
  Pin,
  PinOff,
  Scale,
  Star,
  StarOff,
  Trash2,
} from 'lucide-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { type Document, refresh, request, useAction } from '../data/index.ts';
import { ForgetDialog, HoldDialog } from '../erasure/index.ts';
import {
  ArchiveMemoryDocument,
  DemoteMemoryDocument,
  EditMemoryDocument,
  type MemoryDetailFragment,
  PinMemoryDocument,
  PromoteMemoryDocument,
  RestoreMemoryDocument,
  RetainMemoryDocument,
  UnpinMemoryDocument,
} from '../generated/operations.ts';
import { useCan } from '../session/index.ts';
import { Button, dayOf, dayStart, Failure, Field, FormDialog, Opens } from '../ui/index.ts';

type Change = Document<unknown, { id: string; version: number }>;

interface Props {
  memory: MemoryDetailFragment;
  onClose(): void;
}

/** Each change names the version on screen, so that it cannot overwrite someone else's. */
export function Actions({ memory }: Pick<Props, 'memory'>): ReactNode {
  const can = useCan();
  const { id, version, status, verbatim, pinned, core } = memory;
  const change = useMutation({
    mutationFn: (document: Change) => request(document, { id, version }),
    onSettled: refresh,
  });
  const active = status === 'ACTIVE';
  const erased = status === 'FORGOTTEN' || status === 'REJECTED';
  const offer = (offered: boolean, name: string, icon: LucideIcon, document: Change): ReactNode =>
    offered && (
      <Button icon={icon} busy={change.isPending} onClick={() => change.mutate(document)}>
        {name}
      </Button>
    );
  return (
    <>
      <div className="row">
        <Opens label="Edit" icon={Pencil} hidden={!(active && !verbatim && can('WRITE') && can('READ'))}>
          {(close) => <EditDialog memory={memory} onClose={close} />}
        </Opens>
        {pinned
          ? offer(!erased && can('WRITE'), 'Unpin', PinOff, UnpinMemoryDocument)
          : offer(active && can('WRITE'), 'Pin', Pin, PinMemoryDocument)}
        {status === 'ARCHIVED'
          ? offer(can('WRITE'), 'Restore', ArchiveRestore, RestoreMemoryDocument)
          : offer(active && can('WRITE'), 'Archive', Archive, ArchiveMemoryDocument)}
        {core
          ? offer(can('ADMIN', 'REVIEW'), 'Remove from core', StarOff, DemoteMemoryDocument)
          : offer(active && !verbatim && can('ADMIN'), 'Make core', Star, PromoteMemoryDocument)}
        <Opens label="Retention" icon={CalendarClock} hidden={erased || !can('FORGET')}>
          {(close) => <RetainDialog memory={memory} onClose={close} />}
        </Opens>
        <Opens label="Hold" icon={Scale} hidden={erased || !can('ADMIN')}>
          {(close) => <HoldDialog memory={id} space={memory.space} onClose={close} />}
        </Opens>
        <Opens label="Forget" icon={Trash2} tone="caution" hidden={erased || !can('FORGET')}>
          {(close) => <ForgetDialog title="Forget this memory" target={{ memories: [id] }} onClose={close} />}
        </Opens>
      </div>
      <Failure error={change.error} />
    </>
  );
}

function EditDialog({ memory, onClose }: Props): ReactNode {
  const edit = useAction(EditMemoryDocument);
  const navigate = useNavigate();
  const [expectedVersion] = useState(memory.version);
  function onSuccess({ editMemory: { id } }: { editMemory: { id: string } }): void {
    onClose();
    if (id !== memory.id) void navigate({ pathname: `/memories/${id}`, search: location.search });
  }
  return (
    <FormDialog
      title="Edit this fact"
      submit="Save"
      action={edit}
      onClose={onClose}
      onSubmit={(fields) =>
        edit.mutate({ input: { id: memory.id, expectedVersion, text: fields.text('text') } }, { onSuccess })
      }
    >
      <Field label="Text" hint="The new words are screened and judged. The old ones stay in its history.">
        <textarea name="text" rows={4} defaultValue={memory.text ?? ''} required />
      </Field>
    </FormDialog>
  );
}

function RetainDialog({ memory: { id, version, retainUntil }, onClose }: Props): ReactNode {
  const retain = useAction(RetainMemoryDocument);
  return (
    <FormDialog
      title="When to erase it"
      submit="Save"
      action={retain}
      onClose={onClose}
      onSubmit={(fields) =>
        retain.mutate(
          { input: { id, expectedVersion: version, until: dayStart(fields.text('day')) } },
          { onSuccess: onClose },
        )
      }
    >
      <Field label="Erase on" hint="Leave it empty, and the policy’s retention rules decide.">
        <input
          name="day"
          type="date"
          min={dayOf(dayStart(dayOf(Date.now()), 1)!)}
          defaultValue={retainUntil ? dayOf(retainUntil) : ''}
        />
      </Field>
    </FormDialog>
  );
}
