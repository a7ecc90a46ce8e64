import { type ReactNode, useRef } from 'react';

interface Props {
  label: string;
  rows: number;
  value: string;
  readOnly?: boolean;
  onChange(value: string): void;
}

/** A text area with line numbers, since errors name a line. */
export function CodeBox({ label, onChange, ...props }: Props): ReactNode {
  const gutter = useRef<HTMLDivElement>(null);
  const numbers = props.value.split('\n').map((_, index) => index + 1);
  return (
    <div className="code-box">
      <div ref={gutter} aria-hidden>
        {numbers.join('\n')}
      </div>
      <textarea
        {...props}
        aria-label={label}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        onChange={({ target }) => onChange(target.value)}
        onScroll={({ currentTarget }) => gutter.current?.scrollTo({ top: currentTarget.scrollTop })}
      />
    </div>
  );
}
