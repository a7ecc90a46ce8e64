// A part: takes `entity`, which is no alias, and gives `names`: those of its names that may be shown, its own first.
CALL (entity) {
  MATCH (entity)<-[:SAME_AS]-{0,1}(named)
  WHERE
  // include entities/is-named
  WITH named ORDER BY named <> entity, named.serial
  RETURN collect(named.name) AS names
}
FILTER size(names) > 0
