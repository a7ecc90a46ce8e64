// Takes $tenant, a $sieve, and the ids of the person's $own spaces. Returns each `speaker` who passes the sieve, or is
// a user in one of those spaces, once for each `space`: with the `id` and `serial` of their first source, and the `count`.
MATCH (source:Record {tenant: $tenant})
WHERE source.serial > 0 AND source:Source AND source.speaker IS NOT NULL
  AND (source.speaker =~ $sieve OR (source.space IN $own AND source.role = 'USER'))
WITH source ORDER BY source.serial
WITH source.space AS space, toLower(normalize(source.speaker)) AS key, collect(source) AS sources
RETURN space, sources[0].speaker AS speaker, sources[0].id AS id, sources[0].serial AS serial, size(sources) AS count
