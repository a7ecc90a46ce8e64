// Takes a $type. Deletes each relationship of it between two drawn nodes, a transaction for every few. Returns nothing.
// include purge/drawn-links
CALL (link) { DELETE link } IN TRANSACTIONS OF 10000 ROWS
