import DataLoader from 'dataloader';
import { atMost, LIMITS } from '../../core/base/limits.ts';
import { imageData, imagesOf, type ImageView, isHiddenFrom } from '../../core/queries/memories/images.ts';
import type { Context } from '../context.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { readable } from './memory.ts';

/** `read` counts the files that a request has asked for, since each may be a megabyte. */
const requests = new WeakMap<Context, { views: DataLoader<string, ImageView | null>; read: number }>();

function imagesFor(context: Context): NonNullable<ReturnType<typeof requests.get>> {
  const images = requests.get(context) ?? {
    views: new DataLoader((ids: readonly string[]) => imagesOf(context.core.db, ids), { cache: false }),
    read: 0,
  };
  requests.set(context, images);
  return images;
}

export const resolvers: Resolvers = {
  Source: {
    async image({ id, state, memory }, _, context) {
      if ((state.type !== 'image' && state.type !== 'message') || !memory.content || !readable(memory, context))
        return null;
      const image = await imagesFor(context).views.load(id);
      return image && { ...image, hidden: isHiddenFrom(image, memory.state.status) };
    },
  },
  Image: {
    data({ id, hidden }, _, context) {
      if (hidden) return null;
      atMost('The number of images read in one request', ++imagesFor(context).read, LIMITS.imagesRead);
      return imageData(context.core, context.scope, id);
    },
  },
  Memory: {
    imageCheck: ({ state: { checker, support } }) => (checker ? { checker, support } : null),
  },
};
