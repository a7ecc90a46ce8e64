// Takes $tenant, $spaces (null for all), $states, a $kind (null for any), $above, $below and $limit. Returns the
// reviews as `node`, in order.
UNWIND $states AS state
CALL (state) {
  MATCH (review:Review {tenant: $tenant, state: state})
  USING INDEX review:Review(tenant, state, serial)
  WHERE $above < review.serial < $below AND ($spaces IS NULL OR review.space IN $spaces)
    AND ($kind IS NULL OR review.kind = $kind)
  RETURN review ORDER BY review.tenant ASC, review.state ASC, review.serial ASC LIMIT $limit
}
WITH DISTINCT review ORDER BY review.serial ASC LIMIT $limit
RETURN properties(review) AS node
