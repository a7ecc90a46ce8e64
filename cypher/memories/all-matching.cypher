// A part: gives each `memory` of each-space that matches.
// include memories/each-status
// include memories/seek
AND memory.serial > 0 AND
// include memories/matches
