// Takes a $type. Returns each relationship of it between two drawn nodes, as `link-rows` does.
// include purge/drawn-links
// include purge/link-rows
