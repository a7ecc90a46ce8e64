// Takes $tenant and a $limit. Returns as `node` the newest decided conflicts and approved admissions of facts, with the
// `position` at which each was put to a person (a conflict) or answered (an admission), before it changed any fact.
UNWIND ['APPROVED', 'REJECTED'] AS state
MATCH (review:Review {tenant: $tenant, state: state})-[:REVIEWS]->(memory)
WHERE review.serial > 0 AND NOT memory.verbatim
  AND (review.kind = 'CONFLICT' OR (review.kind = 'ADMISSION' AND state = 'APPROVED'))
WITH review, memory ORDER BY review.kind = 'CONFLICT' DESC, review.serial DESC LIMIT $limit
MATCH (memory)<-[:CONCERNS]-(event)
WHERE event.review = review.id
  AND event.type = CASE review.kind WHEN 'CONFLICT' THEN 'review.opened' ELSE 'review.approved' END
RETURN properties(review) AS node, event.position AS position ORDER BY review.serial
