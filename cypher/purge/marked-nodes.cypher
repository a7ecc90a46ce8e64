// Takes a $kind of drawn node, and some $labels and property $keys. Returns the `address` of each node of that kind
// that has any of them, with those `labels` and `values` ([key, value]).
MATCH (node:$($kind))
WHERE (
// include purge/drawn
) IS NOT NULL
LET labels = [label IN labels(node) WHERE label IN $labels],
  values = [key IN $keys WHERE node[key] IS NOT NULL | [key, node[key]]]
FILTER size(labels) + size(values) > 0
RETURN labels, values,
// include purge/address
AS address
