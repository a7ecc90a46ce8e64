import { useSyncExternalStore } from 'react';

const ITEM = 'memtrail.key';
const listeners = new Set<() => void>();
const announce = (): void => listeners.forEach((listener) => listener());

// Signing out in one tab signs out the others.
window.addEventListener('storage', announce);

export function currentKey(): string | null {
  return sessionStorage.getItem(ITEM) ?? localStorage.getItem(ITEM);
}

/** A key that does not stay is gone when its tab closes. */
export function signIn(key: string, { stay }: { stay: boolean }): void {
  sessionStorage.removeItem(ITEM);
  (stay ? localStorage : sessionStorage).setItem(ITEM, key);
  announce();
}

/** Goes on with a key that takes the place of this one. */
export function replaceKey(key: string): void {
  signIn(key, { stay: sessionStorage.getItem(ITEM) === null });
}

export function signOut(): void {
  sessionStorage.removeItem(ITEM);
  localStorage.removeItem(ITEM);
  announce();
}

/** Signs in with `#key=…`, and takes it out of the address bar. */
export function takeKeyFromLink(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  signIn(key, { stay: true });
}

export function onKeyChange(listener: () => void): () => void {
  let known = currentKey();
  const check = (): void => {
    if (known === currentKey()) return;
    known = currentKey();
    listener();
  };
  listeners.add(check);
  return () => void listeners.delete(check);
}

export function useKey(): string | null {
  return useSyncExternalStore(onKeyChange, currentKey);
}
