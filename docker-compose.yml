# The API, and Neo4j with GDS. Choose NEO4J_PASSWORD first (8 characters or more, no slash), in `.env`.
# Any other setting of Memtrail's goes there too, and reaches the API and the workers alike.
x-memtrail: &memtrail
  build: .
  env_file:
    - path: .env
      required: false
  environment:
    # Outside the container, MEMTRAIL_PORT chooses the published port.
    MEMTRAIL_PORT: 4780
    MEMTRAIL_OPERATOR_KEY: ${MEMTRAIL_OPERATOR_KEY:-}
    NEO4J_URI: bolt://neo4j:7687
    NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password for Neo4j}
  volumes:
    - memtrail:/data
  restart: unless-stopped
  stop_grace_period: 45s

services:
  api:
    <<: *memtrail
    depends_on:
      neo4j:
        condition: service_healthy
    ports:
      - 127.0.0.1:${MEMTRAIL_PORT:-4780}:4780

  # The API runs the jobs too. For more hands: docker compose --profile workers up --scale worker=2
  worker:
    <<: *memtrail
    profiles: [workers]
    command: [worker]
    depends_on:
      api:
        condition: service_healthy
    healthcheck:
      disable: true

  neo4j:
    image: neo4j:2026.01.4-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?choose a password for Neo4j}
      NEO4J_PLUGINS: '["graph-data-science"]'
      # Settings, with `_` for a dot and `__` for an underscore.
      NEO4J_dbms_security_procedures_unrestricted: gds.*
      NEO4J_db_query_default__language: CYPHER_25
      NEO4J_server_memory_heap_max__size: ${MEMTRAIL_NEO4J_HEAP:-1g}
      NEO4J_server_memory_pagecache_size: ${MEMTRAIL_NEO4J_PAGE_CACHE:-384m}
      NEO4J_internal_cypher_use__parameter__size: 'false'
      NEO4J_server_http_enabled: 'false'
      # Nothing is reported, and no query can reach a file or the network.
      NEO4J_dbms_usage__report_enabled: 'false'
      NEO4J_dbms_fleet__manager_enabled: 'false'
      NEO4J_server_bolt_telemetry_enabled: 'false'
      NEO4J_client_allow__telemetry: 'false'
      NEO4J_dbms_security_allow__csv__import__from__file__urls: 'false'
      NEO4J_internal_dbms_cypher__ip__blocklist: 0.0.0.0/0,::/0
      # Old transaction logs would keep what has been erased.
      NEO4J_db_tx__log_preallocate: 'false'
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
    ports:
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j:/data
    healthcheck:
      test: [CMD, bash, -c, 'echo -n >/dev/tcp/127.0.0.1/7687']
      interval: 5s
      start_period: 5m
    # GDS logs some eighty lines for each call.
    logging:
      driver: local
    restart: unless-stopped
    stop_grace_period: 45s

volumes:
  memtrail:
  neo4j:
