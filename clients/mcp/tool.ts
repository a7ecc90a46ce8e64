import type { z } from 'zod';
import type { Client, ExplainedMemory, Memory } from '../sdk/index.ts';

export interface Call {
  client: Client;
  space(): Promise<string>;
  /** Rejects with NOT_FOUND unless the agent may know of it. */
  memory(id: string): Promise<ExplainedMemory>;
}

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape> {
  name: string;
  title: string;
  description: string;
  input: Shape;
  takesSpace: boolean;
  hints: { readOnlyHint: boolean; destructiveHint: boolean; idempotentHint: boolean };
  run(input: z.infer<z.ZodObject<Shape>>, call: Call): Promise<Record<string, unknown>>;
}

export function defineTool<Shape extends z.ZodRawShape>(tool: Tool<Shape>): Tool<Shape> {
  return tool;
}

export const READS = { readOnlyHint: true, destructiveHint: false, idempotentHint: true };
export const ERASES = { readOnlyHint: false, destructiveHint: true, idempotentHint: true };

/** What awaits review is kept from an agent, even where its key could read it. */
export function isHeld({ status }: Pick<Memory, 'status'>): boolean {
  return status === 'PENDING' || status === 'QUARANTINED';
}

const EXCERPT = 300;

export function excerpt(memory: Pick<Memory, 'id' | 'status' | 'text'>): {
  id: string;
  status: string;
  text: string | null;
} {
  const { id, status, text } = memory;
  if (isHeld(memory) || text === null) return { id, status, text: null };
  return { id, status, text: text.length > EXCERPT ? `${text.slice(0, EXCERPT).toWellFormed()}…` : text };
}
