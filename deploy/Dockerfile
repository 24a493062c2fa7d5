# Not built by this project's tests. From the top of a checkout: docker build -f deploy/Dockerfile .
FROM node:22-trixie-slim AS package
WORKDIR /source
COPY . .
RUN npm ci && npm pack

FROM node:22-trixie-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates ffmpeg postgresql \
  && rm -rf /var/lib/apt/lists/*
COPY --from=package /source/versus-*.tgz /tmp/
# The doctor fetches MediaMTX.
RUN npm install --global /tmp/versus-*.tgz \
  && versus doctor --install \
  && install -d -o node -g node -m 700 /data/versus
USER node
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["versus", "serve", "--host", "0.0.0.0"]
