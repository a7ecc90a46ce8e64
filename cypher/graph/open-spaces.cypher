// Takes $tenant and $spaces (null for all). Returns the id of each `space` that no erasure has closed.
// include memories/each-open-space
RETURN space
