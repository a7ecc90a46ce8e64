// Takes nothing. Returns one row if the database answers.
RETURN true AS ok
