import { setFlagsFromString } from 'node:v8';

/**
 * Has this process collect its garbage once its heap is twice what is live. On a machine with memory to spare, V8 waits
 * for four times, which under load is hundreds of megabytes that are never given back.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=100');
}
