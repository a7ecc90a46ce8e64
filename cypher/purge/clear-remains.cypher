// Takes the $ids of notes of remains, and deletes them. Returns nothing.
MATCH (note:Remains)
WHERE note.id IN $ids
DELETE note
