# The game and its rooms, on one port. docs/hosting.md says how to use it.
FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-slim
ENV NODE_ENV=production PORT=2567 DUMPSTER_DICE_HOST=0.0.0.0 DUMPSTER_DICE_DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir /data && chown node:node /data
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.DUMPSTER_DICE_PORT || process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Hosting services name the port in PORT. With exec, the server itself gets Docker's signal to stop.
ENTRYPOINT ["sh", "-c", "DUMPSTER_DICE_PORT=${DUMPSTER_DICE_PORT:-$PORT} exec node dist/cli/main.js \"$@\"", "dumpster-dice"]
