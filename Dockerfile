FROM node:22-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# The image keeps what the package leaves optional: the model providers' clients, and Stripe's.
RUN npm run build \
  && for name in stripe @langchain/core @langchain/openai @langchain/anthropic @langchain/google-genai; do \
    npm pkg set "dependencies[$name]=*" && npm pkg delete "devDependencies[$name]"; \
  done \
  && npm prune --omit=dev --ignore-scripts

FROM node:22-trixie-slim
# Java and Maven let the container fetch and run a Neo4j of its own when NEO4J_URI is not set.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates maven openjdk-21-jre-headless tini \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data \
  && ln -s /app/dist/local/bin.js /usr/local/bin/memtrail
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
ENV NODE_ENV=production MEMTRAIL_HOME=/data/home MEMTRAIL_CACHE=/data/cache MEMTRAIL_HOST=0.0.0.0 MEMTRAIL_PORT=4780
# The user `node`, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 4780
HEALTHCHECK --start-period=10m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MEMTRAIL_PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "memtrail"]
CMD ["serve"]
