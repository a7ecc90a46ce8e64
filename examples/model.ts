import { SimpleChatModel, type BaseChatModel } from '@langchain/core/language_models/chat_models';
import type { BaseMessage } from '@langchain/core/messages';
import { ChatOpenAI } from '@langchain/openai';

/** Stands in where no model is set up. It shows what a model would have been told, and answers nothing. */
class PromptViewer extends SimpleChatModel {
  _llmType(): string {
    return 'prompt-viewer';
  }

  override bindTools(): this {
    return this;
  }

  async _call([system]: BaseMessage[]): Promise<string> {
    console.log(`--- With CHAT_MODEL set, the model would be told:\n${system?.text}\n---`);
    return 'OK.';
  }
}

/** CHAT_MODEL names a model at OpenAI, or at the server of OPENAI_BASE_URL, such as Ollama. */
export function chatModel(): BaseChatModel {
  const { CHAT_MODEL: model, OPENAI_API_KEY: apiKey = 'none' } = process.env;
  return model ? new ChatOpenAI({ model, apiKey }) : new PromptViewer({});
}
