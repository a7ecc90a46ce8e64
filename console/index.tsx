/** The web console: a React application that knows Memtrail through its public API alone. */
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { cache, takeKeyFromLink } from './data/index.ts';
import { applyTheme, routes } from './shell/index.ts';
import './styles/index.css';

// Before the router reads the address, so that the key is never part of its state.
takeKeyFromLink();
window.addEventListener('hashchange', takeKeyFromLink);
applyTheme();
const router = createBrowserRouter(routes);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
);
