/** A view's state lives in its address, so that every view has a link. */
import type { ReactNode } from 'react';
import { type LinkProps, NavLink, Link as RouterLink, useSearchParams } from 'react-router';

/** An empty value removes its parameter. */
export function useSetParams(): (values: Record<string, string>) => void {
  const [, setParams] = useSearchParams();
  return (values) => {
    // The address itself, since the router's copy lags behind a change made a moment ago.
    const params = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(values)) {
      if (value) params.set(name, value);
      else params.delete(name);
    }
    setParams(params, { replace: true, preventScrollReset: true, flushSync: true });
  };
}

export function useParam(name: string): [string, (value: string) => void] {
  const [params] = useSearchParams();
  const setParams = useSetParams();
  return [params.get(name) ?? '', (value) => setParams({ [name]: value })];
}

type Props = Omit<LinkProps, 'to'> & { to: string; params?: Record<string, string>; nav?: 'exact' | 'section' };

/** A link that keeps the chosen space. With `nav`, it says when it leads to the current page. */
export function Link({ to, params, nav, ...props }: Props): ReactNode {
  const [space] = useParam('space');
  const target = { pathname: to, search: new URLSearchParams({ ...(space && { space }), ...params }).toString() };
  return nav ? <NavLink to={target} end={nav === 'exact'} {...props} /> : <RouterLink to={target} {...props} />;
}
