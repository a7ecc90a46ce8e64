// Takes $spaces, $among and $most. Returns the facts of their profiles, as [space's place, serial, importance].
UNWIND $spaces AS space
CALL (space) {
  // include search/profile-facts
  RETURN fact
}
RETURN collect([coll.indexOf($spaces, fact.space), fact.serial, fact.importance]) AS facts
