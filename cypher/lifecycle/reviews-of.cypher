// Takes memories' $ids. Returns as `node` each review, in any state, that one of them is a side of.
UNWIND $ids AS id
MATCH (:Record {id: id})<-[:REVIEWS|AGAINST]-(review)
WITH DISTINCT review
RETURN properties(review) AS node
