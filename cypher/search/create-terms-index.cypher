// Terms arrive analysed, so Lucene only splits them.
CREATE FULLTEXT INDEX memory_terms IF NOT EXISTS
FOR (m:Memory) ON EACH [m.terms]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}}
