// A part: gives what `readers` gives for $memory, of $tenant and within $spaces (null for all).
MATCH (memory:Record {id: $memory})
WHERE memory.tenant = $tenant AND ($spaces IS NULL OR memory.space IN $spaces)
// include audit/readers
