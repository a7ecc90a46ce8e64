/** What is read of a model's config.json. DistilBERT has names of its own for the same things. */
export interface BertConfig {
  model_type?: string;
  architectures?: string[];
  hidden_size?: number;
  dim?: number;
  num_hidden_layers?: number;
  n_layers?: number;
  num_attention_heads?: number;
  n_heads?: number;
  hidden_act?: string;
  activation?: string;
  layer_norm_eps?: number;
  max_position_embeddings?: number;
  position_embedding_type?: string;
  pad_token_id?: number;
}

/** Where an architecture keeps its weights, and the little else in which it differs from BERT. */
export interface Layout {
  layer: string;
  attention: [query: string, key: string, value: string];
  attended: string;
  attendedNorm: string;
  widen: string;
  narrow: string;
  outputNorm: string;
  head: [hidden: string, activation: string, logits: string];
  /** RoBERTa counts positions from after its padding token's id. */
  positionsFollowPadding: boolean;
}

const BERT: Layout = {
  layer: 'encoder.layer',
  attention: ['attention.self.query', 'attention.self.key', 'attention.self.value'],
  attended: 'attention.output.dense',
  attendedNorm: 'attention.output.LayerNorm',
  widen: 'intermediate.dense',
  narrow: 'output.dense',
  outputNorm: 'output.LayerNorm',
  head: ['pooler.dense', 'Tanh', 'classifier'],
  positionsFollowPadding: false,
};

const ROBERTA: Layout = {
  ...BERT,
  head: ['classifier.dense', 'Tanh', 'classifier.out_proj'],
  positionsFollowPadding: true,
};

const DISTILBERT: Layout = {
  layer: 'transformer.layer',
  attention: ['attention.q_lin', 'attention.k_lin', 'attention.v_lin'],
  attended: 'attention.out_lin',
  attendedNorm: 'sa_layer_norm',
  widen: 'ffn.lin1',
  narrow: 'ffn.lin2',
  outputNorm: 'output_layer_norm',
  head: ['pre_classifier', 'Relu', 'classifier'],
  positionsFollowPadding: false,
};

export const LAYOUTS = new Map<string | undefined, Layout>([
  ['bert', BERT],
  ['roberta', ROBERTA],
  ['xlm-roberta', ROBERTA],
  ['camembert', ROBERTA],
  ['distilbert', DISTILBERT],
]);

export function isConvertible(config: BertConfig): boolean {
  return (
    LAYOUTS.has(config.model_type) &&
    (config.hidden_act ?? config.activation) === 'gelu' &&
    (config.position_embedding_type ?? 'absolute') === 'absolute'
  );
}
