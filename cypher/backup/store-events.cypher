// Takes $events, each the properties of its node. Returns nothing.
UNWIND $events AS row
CREATE (event:Event)
SET event = row
