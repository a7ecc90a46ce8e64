// Takes $ids. Returns what may be shown of each memory, for the reranker.
MATCH (m:Memory)
WHERE m.id IN $ids
RETURN m.id AS id, coalesce(m.visibleText, m.text) AS text, coalesce(m.title, m.speaker) AS heading
