// An expression: the label under which the ledger draws `node`, or null for any other node.
CASE
  WHEN node:Record AND node.serial IS NOT NULL THEN 'Record'
  WHEN node:Event AND node.envelope IS NOT NULL THEN 'Event'
  WHEN node:Payload AND node.commitment IS NOT NULL THEN 'Payload'
  WHEN node:Triple AND node.subjectEntity IS NOT NULL THEN 'Triple'
  WHEN node:Tenant AND node.keyring IS NOT NULL THEN 'Tenant'
END
