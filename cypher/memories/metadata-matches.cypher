// A part: goes on with a WHERE, which `source` passes if it passes $filter.metadata. See `metadata-filter.ts`.
AND ($filter.metadata IS NULL OR any(tests IN $filter.metadata WHERE all(test IN tests WHERE test.negated <> any(
  entry IN coalesce(source.metadataEntries, []) WHERE entry IN test.among OR (
    test.prefix IS NOT NULL AND entry STARTS WITH test.prefix AND any(
      rest IN [substring(entry, size(test.prefix))] WHERE CASE test.operator
        WHEN 'exists' THEN true
        WHEN 'lists' THEN any(element IN test.operand WHERE ',' + left(rest, size(rest) - 2) + ',' CONTAINS element)
        ELSE any(value IN [
          CASE WHEN test.operand IS :: STRING THEN left(rest, size(rest) - 2) ELSE toFloatOrNull(left(rest, size(rest) - 1)) END
        ] WHERE value IS NOT NULL AND CASE test.operator
          WHEN 'gt' THEN value > test.operand
          WHEN 'gte' THEN value >= test.operand
          WHEN 'lt' THEN value < test.operand
          ELSE value <= test.operand
        END)
      END
    )
  )
))))
