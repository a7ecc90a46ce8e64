// Takes $documents, as {thread, from, to}. Returns their passages between those places that have a heading or open a
// table, each with its `marks`: the levels of its headings, and 0 for a table.
UNWIND $documents AS document
MATCH (m:Memory {thread: document.thread})
USING INDEX m:Memory(thread, turn)
WHERE m.turn >= document.from AND m.turn < document.to
WITH m, '\n' + coalesce(m.visibleText, m.text) AS text
WHERE text CONTAINS '\n#' OR text CONTAINS '--'
WITH m, [level IN range(0, 6) WHERE CASE level
  WHEN 0 THEN any(rule IN ['|--', '| --', '|:-', '| :-'] WHERE text CONTAINS rule)
  ELSE text CONTAINS '\n' + left('######', level) + ' '
END] AS marks
WHERE size(marks) > 0
RETURN m.id AS id, m.thread AS thread, m.turn AS turn, marks
