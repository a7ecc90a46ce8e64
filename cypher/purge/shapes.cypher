// Takes the labels that are $kinds of drawn nodes. Returns each `kind` with the `names` that its nodes have: their
// labels, after a colon, and their property keys, after a dot. A relationship's kind is its type, after a dash.
MATCH (node)
WHERE (
// include purge/drawn
) IS NOT NULL
WITH DISTINCT labels(node) AS labels, keys(node) AS keys
RETURN head([kind IN $kinds WHERE kind IN labels]) AS kind,
  [label IN labels | ':' + label] + [key IN keys | '.' + key] AS names
UNION ALL
MATCH ()-[link]->()
WITH DISTINCT type(link) AS type, keys(link) AS keys
RETURN '-' + type AS kind, [key IN keys | '.' + key] AS names
