// How do reviews end, and how many seconds do they take?
MATCH (review:Review {tenant: $tenant})
WHERE review.state IS NOT NULL AND review.serial > 0
WITH review, duration.inSeconds(datetime(review.openedAt), datetime(review.decidedAt)).seconds AS seconds
RETURN review.kind AS kind, review.state AS state, count(*) AS reviews, percentileCont(seconds, 0.5) AS medianSeconds
ORDER BY kind, state
