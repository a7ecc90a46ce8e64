import type { ReactNode } from 'react';
import type { ListOrder } from '../generated/operations.ts';
import { useParam } from './address.tsx';
import { Choice } from './form.tsx';

/** The order that the address asks for. */
export function useOrder(): ListOrder {
  return useParam('order')[0] === 'oldest' ? 'OLDEST_FIRST' : 'NEWEST_FIRST';
}

export function OrderChoice(): ReactNode {
  return <Choice param="order" label="Order" unset="Newest first" options={[['oldest', 'Oldest first']]} />;
}
