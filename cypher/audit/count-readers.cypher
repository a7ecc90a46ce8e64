// Takes what each-reader takes. Returns their `count`.
// include audit/each-reader
RETURN count(actor) AS count
