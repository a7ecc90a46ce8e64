// Takes nothing. Returns the `name` and `state` of each index, and whether it `lags` behind what is committed.
SHOW INDEXES YIELD name, state, options
RETURN name, state, coalesce(options.indexConfig.`fulltext.eventually_consistent`, false) AS lags
