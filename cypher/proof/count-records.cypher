// Takes $tenant. Returns how many records it has.
MATCH (record:Record {tenant: $tenant})
WHERE record.serial IS NOT NULL
RETURN count(*) AS count
