// Takes nothing. Returns why the last purge failed as `alarm`, or null.
MATCH (store:Store {id: 'memtrail'})
RETURN store.purgeAlarm AS alarm
