import { useSyncExternalStore } from 'react';

export type Theme = 'light' | 'dark';

const ITEM = 'memtrail.theme';
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const changes = new EventTarget();
const systemTheme = (): Theme => (systemIsDark.matches ? 'dark' : 'light');
const currentTheme = (): Theme => (localStorage.getItem(ITEM) as Theme | null) ?? systemTheme();

systemIsDark.addEventListener('change', applyTheme);

export function applyTheme(): void {
  document.documentElement.dataset.theme = currentTheme();
  changes.dispatchEvent(new Event('change'));
}

/** Choosing the system's own theme goes back to following the system. */
export function chooseTheme(theme: Theme): void {
  if (theme === systemTheme()) localStorage.removeItem(ITEM);
  else localStorage.setItem(ITEM, theme);
  applyTheme();
}

function watch(listener: () => void): () => void {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

export function useTheme(): Theme {
  return useSyncExternalStore(watch, currentTheme);
}
