/** Finding memories, and each one's own page. */
export { MemoriesPage } from './list.tsx';
export { MemoryPage } from './page.tsx';
