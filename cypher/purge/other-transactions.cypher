// Takes nothing. Returns the `count` of clients' transactions on this server, less its own.
SHOW TRANSACTIONS YIELD connectionId
WHERE connectionId STARTS WITH 'bolt'
RETURN count(*) - 1 AS count
