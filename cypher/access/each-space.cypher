// A part: gives `space`, each id in $spaces or, where that is null, of $tenant.
UNWIND CASE
  WHEN $spaces IS NULL THEN COLLECT { MATCH (own:Space {tenant: $tenant}) WHERE own.serial > 0 RETURN own.id }
  ELSE $spaces
END AS space
