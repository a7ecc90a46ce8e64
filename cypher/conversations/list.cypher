// Takes $space, $statuses, $above, $below and $limit. Returns each `conversation` with its `place`, in order.
// include conversations/openings
WITH opening ORDER BY opening.space ASC, opening.serial ASC LIMIT $limit
WITH opening.thread AS thread, opening.serial AS place
// include conversations/summary
RETURN conversation, place ORDER BY place ASC
