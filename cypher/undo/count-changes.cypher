// Takes what `changed` takes. Returns the `count` of the changes.
// include undo/changed
RETURN count(memory) AS count
