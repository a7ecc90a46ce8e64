import { Check, Copy, type LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'primary' | 'danger' | 'caution' | 'quiet';
  icon?: LucideIcon;
  /** Ignores presses, but keeps the focus that `disabled` would lose. */
  busy?: boolean;
  /** Acts on both clicks of a double click, whose second would otherwise fall on whatever the first brought up. */
  repeats?: boolean;
}

export function Button({ tone, icon: Icon, busy, repeats, children, onClick, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${tone ?? ''}`}
      aria-disabled={busy || undefined}
      title={props['aria-label']}
      onClick={(event) => (busy || (event.detail > 1 && !repeats) ? event.preventDefault() : onClick?.(event))}
      {...props}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** Absent on a page served over plain HTTP from another machine, which has no clipboard. */
export function CopyButton({ text, children = 'Copy' }: { text: string; children?: ReactNode }): ReactNode {
  const [copied, setCopied] = useState<string>();
  if (!window.isSecureContext) return null;
  const copy = (): void => void navigator.clipboard.writeText(text).then(() => setCopied(text));
  return (
    <Button icon={copied === text ? Check : Copy} onClick={copy}>
      {copied === text ? 'Copied' : children}
    </Button>
  );
}
