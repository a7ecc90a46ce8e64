import { useEffect, useRef } from 'react';

const GATHER_MS = 200;

/** Returns a way to ask for `work`. A burst of asking costs one run at a time, and a run always follows the last. */
export function useGathered(work: () => Promise<unknown>): () => void {
  const progress = useRef<{ running: boolean; due: boolean; work?: typeof work }>({ running: false, due: false });
  useEffect(() => {
    progress.current.work = work;
    return () => void (progress.current.work = undefined);
  });

  async function run(): Promise<void> {
    const state = progress.current;
    state.due = true;
    if (state.running) return;
    state.running = true;
    while (state.due) {
      await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
      state.due = false;
      await state.work?.();
    }
    state.running = false;
  }
  return () => void run();
}
