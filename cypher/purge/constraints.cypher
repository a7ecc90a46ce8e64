// Takes nothing. Returns the `name` and `createStatement` of each constraint.
SHOW CONSTRAINTS YIELD name, createStatement
