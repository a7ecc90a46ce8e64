// A part: gives each `space` of each-space that no erasure has closed.
// include access/each-space
FILTER NOT EXISTS { MATCH (closed:Record {id: space}) WHERE closed.erasure IS NOT NULL }
