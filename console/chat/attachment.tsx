import { ImagePlus, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from '../ui/index.ts';
import type { Attachment } from './conversation.ts';

export function AttachButton({ onAttach }: { onAttach(attachment: Attachment): void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function read(file: File): void {
    const reader = new FileReader();
    reader.onload = () => onAttach({ data: reader.result as string, caption: '' });
    reader.readAsDataURL(file);
  }
  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        onChange={({ target }) => {
          if (target.files?.[0]) read(target.files[0]);
          target.value = '';
        }}
      />
      <Button tone="quiet" icon={ImagePlus} aria-label="Attach an image" onClick={() => input.current?.click()} />
    </>
  );
}

interface Props {
  attachment: Attachment;
  onChange(attachment: Attachment | null): void;
}

export function Attached({ attachment, onChange }: Props): ReactNode {
  return (
    <div className="attached row nowrap">
      <img src={attachment.data} alt="Attached" />
      <input
        aria-label="Caption"
        placeholder="What it shows, in case the server has no captioner"
        value={attachment.caption}
        onChange={({ target }) => onChange({ ...attachment, caption: target.value })}
      />
      <Button tone="quiet" icon={X} aria-label="Remove the image" onClick={() => onChange(null)} />
    </div>
  );
}
