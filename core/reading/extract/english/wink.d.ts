// The wink packages ship no types. Their tables have no prototype, so any word is a safe key.
declare module 'wink-pos-tagger' {
  export default function posTagger(): {
    tag(tokens: { value: string; tag: 'word' | 'number' | 'punctuation' }[]): { pos: string }[];
  };
}

declare module 'wink-lexicon' {
  const tables: {
    lexicon: Record<string, string[]>;
    wnWords: Record<string, number>;
    wnWordSenses: number[][];
    wnSenses: string[];
    wnNounExceptions: Record<string, string>;
    wnVerbExceptions: Record<string, string>;
  };
  export default tables;
}
