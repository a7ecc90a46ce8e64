// A part: true where `event` lies above $after and up to $upTo, and passes $filter.
event.position > $after AND event.position <= $upTo
AND ($filter.types IS NULL OR event.type IN $filter.types)
