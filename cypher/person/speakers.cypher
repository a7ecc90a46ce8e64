// Takes $tenant, a $sieve, and the ids of the person's $own spaces. Returns each `speaker` who passes the sieve, or is
// a user in one of those spaces, once for each `space`: with the `id` and `serial` of their first source, and the `count`.
MATCH (source:Record {tenant: $tenant})
WHERE source.serial > 0 AND source:Source
// In the person's own space, what its owner said is found with the space.
LET name = coalesce(source.speaker, CASE WHEN NOT source.space IN $own THEN source.ownerName END)
FILTER name IS NOT NULL AND (name =~ $sieve OR (source.space IN $own AND source.role = 'USER'))
WITH source, name ORDER BY source.serial
WITH source.space AS space, toLower(normalize(name)) AS key, collect(name)[0] AS speaker, collect(source) AS sources
RETURN space, speaker, sources[0].id AS id, sources[0].serial AS serial, size(sources) AS count
