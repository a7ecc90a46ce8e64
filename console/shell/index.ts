/** What surrounds every page: the routes, the navigation, the theme and the live connection. */
export { routes } from './routes.tsx';
export { applyTheme } from './theme.ts';
