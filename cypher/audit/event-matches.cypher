// A part: true where `event` lies between $above and $below, and passes $filter. `matches` in filter.ts says the same.
$above < event.position < $below
AND ($filter.types IS NULL OR event.type IN $filter.types OR split(event.type, '.')[0] + '.*' IN $filter.types)
AND ($filter.actor IS NULL OR event.actor = $filter.actor)
AND ($filter.since IS NULL OR event.at >= $filter.since)
AND ($filter.until IS NULL OR event.at < $filter.until)
