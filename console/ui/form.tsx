import { Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useParam } from './address.tsx';
import { words } from './format.ts';

const TYPING_MS = 250;

export interface Fields {
  /** Trimmed, and empty where it was not given. */
  text(name: string): string;
  all(name: string): string[];
  has(name: string): boolean;
}

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit(fields: Fields): void };

export function Form({ onSubmit, ...props }: FormProps): ReactNode {
  return (
    <form
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit({
          text: (name) => String(data.get(name) ?? '').trim(),
          all: (name) => data.getAll(name).map(String),
          has: (name) => data.has(name),
        });
      }}
    />
  );
}

export function Field({ label, hint, children }: { label: string; hint?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

export function Check({ children, ...props }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" {...props} />
      <span>{children}</span>
    </label>
  );
}

interface ChoiceProps {
  /** The parameter of the address that holds it. */
  param: string;
  label: string;
  /** What it is called while nothing is chosen. */
  unset: string;
  options: readonly (string | readonly [value: string, name: string])[];
}

export function Choice({ param, label, unset, options }: ChoiceProps): ReactNode {
  const [value, setValue] = useParam(param);
  return (
    <select aria-label={label} value={value} onChange={({ target }) => setValue(target.value)}>
      <option value="">{unset}</option>
      {options.map((option) => {
        const [key, name] = typeof option === 'string' ? [option, words(option)] : option;
        return (
          <option key={key} value={key}>
            {name}
          </option>
        );
      })}
    </select>
  );
}

/** Writes to the address after a pause in typing. */
export function SearchBox({ param, label }: { param: string; label: string }): ReactNode {
  const [value, setValue] = useParam(param);
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>(undefined);
  const show = useEffectEvent(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  });
  useEffect(() => show(), [value]);
  useEffect(() => () => clearTimeout(timer.current), []);
  return (
    <div className="search">
      <Search aria-hidden />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        onChange={({ target }) => {
          clearTimeout(timer.current);
          timer.current = window.setTimeout(() => setValue(target.value.trim()), TYPING_MS);
        }}
      />
    </div>
  );
}
