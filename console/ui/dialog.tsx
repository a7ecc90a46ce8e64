import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { Button, type ButtonProps } from './button.tsx';
import { type Fields, Form } from './form.tsx';
import { Failure } from './states.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser keeps the focus inside it, and returns it afterwards. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('input, textarea, select')?.focus();
    return () => dialog.close();
  }, []);
  return (
    <dialog ref={element} aria-labelledby={heading} onClose={({ currentTarget }) => currentTarget.open || onClose()}>
      <header className="row spread">
        <h2 id={heading}>{title}</h2>
        <Button tone="quiet" icon={X} aria-label="Close" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  submit: string;
  danger?: boolean;
  disabled?: boolean;
  action?: { isPending: boolean; error: Error | null };
  onSubmit(fields: Fields): void;
}

export function FormDialog({
  submit,
  danger,
  disabled,
  action,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <Form className="stack" onSubmit={onSubmit}>
        {children}
        <Failure error={action?.error} />
        <footer className="row end">
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" tone={danger ? 'danger' : 'primary'} busy={action?.isPending} disabled={disabled}>
            {submit}
          </Button>
        </footer>
      </Form>
    </Dialog>
  );
}

type OpensProps = Omit<ButtonProps, 'children'> & { label: ReactNode; children(close: () => void): ReactNode };

/** A button, and the dialog that it opens. The dialog stays while the button is `hidden`. */
export function Opens({ label, children, ...button }: OpensProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}
