/** Replying to a message with the help of memory: recall, prompt the model, and observe both turns. */
export { chat } from './chat.ts';
export { type ChatUpdate, streamChat } from './stream.ts';
export { type Chat, type ChatRequest, UNVERIFIED } from './types.ts';
