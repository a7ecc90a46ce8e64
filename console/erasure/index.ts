/** Forgetting, with its preview and receipt, and the legal holds that put it off. */
export { ForgetDialog } from './forget.tsx';
export { Receipt } from './receipt.tsx';
export { HoldDialog } from './hold.tsx';
