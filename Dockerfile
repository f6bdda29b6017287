# The output is plain JavaScript, so one build serves every platform.
FROM --platform=$BUILDPLATFORM node:26-alpine AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY tsconfig.json ./
COPY policies policies
COPY scripts scripts
COPY src src
# Saved bytecode is only safe on the platform that made it.
RUN npm run build && : > dist/program.bytecode
RUN bundled=$(npx tsx scripts/bundled-dependencies.ts) && npm uninstall --omit=dev --ignore-scripts --no-audit --no-fund $bundled

FROM node:26-alpine
WORKDIR /app
COPY LICENSE ./
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
ENV NODE_ENV=production
USER 65532:65532
ENTRYPOINT ["node", "/app/dist/main.js"]
CMD ["serve"]
