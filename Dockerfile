# The build and the image share a base, since the lock's native addon is installed for it.
FROM node:24-bookworm-slim AS build
WORKDIR /home/node/source
RUN chown node:node .
USER node
COPY --chown=node:node . .
RUN npx -y pnpm@12.31.0 install --frozen-lockfile \
  && npx -y pnpm@12.31.0 pack --out ../laneway.tgz \
  && npm install --global --prefix ../installed --ignore-scripts ../laneway.tgz

FROM node:24-bookworm-slim
COPY --from=build --chown=root:root /home/node/installed /opt/laneway
RUN install -d -o node -g node -m 700 /var/lib/laneway
ENV PATH=/opt/laneway/bin:$PATH LANEWAY_STATE_DIR=/var/lib/laneway
# The base image's `node`, by number, so that an orchestrator can tell that it is not root.
USER 1000:1000
WORKDIR /var/lib/laneway
VOLUME /var/lib/laneway
EXPOSE 18789
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:18789/readyz').then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["laneway"]
CMD ["gateway", "--bind", "0.0.0.0", "--port", "18789"]
