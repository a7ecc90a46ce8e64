/** The optional language model. */
export interface LanguageModel {
  readonly id: string;
}

/** Null where none is configured. */
export async function openLanguageModel(env: NodeJS.ProcessEnv): Promise<LanguageModel | null> {
  void env;
  return null;
}
