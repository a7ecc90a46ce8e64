// Takes $spaces. Returns their consents as `node`, oldest first.
MATCH (consent:Consent)
WHERE consent.space IN $spaces
RETURN properties(consent) AS node ORDER BY consent.serial
