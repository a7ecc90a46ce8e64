// Takes the $ids of image records. Returns each as `node`, as it is once erased.
UNWIND $ids AS id
MATCH (image:Record {id: id})
RETURN image {.id, .serial, .space, .source} AS node
