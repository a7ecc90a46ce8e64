// A part: gives each `turn` of a `thread` that has one of the $statuses, and ends inside a WHERE that must bound its place.
MATCH (turn:Memory {thread: thread})
USING INDEX turn:Memory(thread, turn)
WHERE turn.status IN $statuses AND turn.payload IS NOT NULL AND
