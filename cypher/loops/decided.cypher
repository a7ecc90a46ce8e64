// Takes $tenant and a $limit. Returns as `node` the newest reviews that a person decided.
UNWIND ['APPROVED', 'REJECTED'] AS state
CALL (state) {
  MATCH (review:Review {tenant: $tenant, state: state})
  WHERE review.serial > 0
  RETURN review ORDER BY review.tenant DESC, review.state DESC, review.serial DESC LIMIT $limit
}
RETURN properties(review) AS node ORDER BY review.serial DESC LIMIT $limit
