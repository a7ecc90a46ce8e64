import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request } from '../data/index.ts';
import { type CheckedFragment, type PicturedFragment, PixelsDocument } from '../generated/operations.ts';
import { Loaded, percent } from '../ui/index.ts';
import './picture.css';

interface Props {
  /** The memory whose evidence it is, which decides whether it may be seen. */
  memory: string;
  image: NonNullable<PicturedFragment['image']>;
}

export function Picture({ memory, image }: Props): ReactNode {
  if (!image.hidden) return <Pixels memory={memory} image={image} />;
  return <p className="muted small">Its image is hidden while words about it are held.</p>;
}

/** Pixels never change, so they are read once, and dropped as soon as nothing on screen shows them. */
function Pixels({ memory, image: { id, width, height, captioner } }: Props): ReactNode {
  const query = useQuery({
    queryKey: ['pixels', id],
    async queryFn({ signal }) {
      const answer = await request(PixelsDocument, { memory }, { signal });
      const images = answer.memory?.evidence.nodes.map(({ source }) => source.image);
      const found = images?.find((image) => image?.id === id);
      return { url: found?.data ? `data:${found.mediaType};base64,${found.data}` : null };
    },
    staleTime: Infinity,
    gcTime: 0,
  });
  const alt = captioner ? `The image that ${captioner} captioned` : 'The image that was sent';
  return (
    <Loaded query={query}>
      {({ url }) => url && <img className="picture" src={url} width={width} height={height} alt={alt} />}
    </Loaded>
  );
}

export function ImageCheck({ imageCheck }: CheckedFragment): ReactNode {
  if (!imageCheck) return null;
  const { checker, support } = imageCheck;
  return (
    <p className="muted small">
      {support === null
        ? 'Not checked against the image: no score from'
        : `${percent(support)} supported by the image, says`}{' '}
      <code>{checker}</code>
    </p>
  );
}
