/** Text with its secrets replaced by markers such as `[secret:password]`. */
export interface Redacted {
  text: string;
  /** The kind of each secret that was cut out, in order. */
  secrets: string[];
}
