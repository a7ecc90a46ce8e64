// A part: true where a memory that is neither held nor erased names `named`.
(EXISTS { MATCH (named)<-[:MENTIONS]-(by) WHERE by.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED'] }
  OR EXISTS { MATCH (named)<-[:SUBJECT|OBJECT]-()<-[:STATES]-(by) WHERE by.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED'] })
