// Takes why the last purge failed as $alarm, or null. Returns nothing.
MATCH (store:Store {id: 'memtrail'})
SET store.purgeAlarm = $alarm
