// A part: gives the first turn of each conversation in $space as `opening`, erased or not, with a serial between $above and $below.
MATCH (opening:Memory {space: $space})
USING INDEX opening:Memory(space, serial)
WHERE $above < opening.serial < $below AND opening.turn = 0 AND opening.kind = 'EPISODIC'
  AND NOT EXISTS { MATCH (closed:Record {id: $space}) WHERE closed.erasure IS NOT NULL }
  AND EXISTS {
    MATCH (turn:Memory {thread: opening.thread})
    USING INDEX turn:Memory(thread, turn)
    WHERE turn.turn >= 0 AND turn.status IN $statuses AND turn.payload IS NOT NULL
  }
