# Plans for MEMTRAIL_PLANS, from the least to the greatest. See docs/plans.md.

# The plan of a tenant that has no other.
default: free

plans:
  free:
    # For a calendar month in UTC. What is left out has no limit.
    monthly:
      sources: 10000
      recalls: 10000
      modelTokens: 1000000

  team:
    monthly:
      sources: 500000
      recalls: 2000000
      modelTokens: 100000000
    # A Stripe subscription to any of these prices puts its tenant on this plan.
    stripePrices: [price_team_monthly, price_team_yearly]

  unlimited:
