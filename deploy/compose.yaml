# Not run by this project's tests. Put DOMAIN, DATABASE_PASSWORD and any other settings in a .env file beside this one.
name: versus

services:
  versus:
    build: { context: .., dockerfile: deploy/Dockerfile }
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?}
      TRUST_PROXY: 1
      DATABASE_URL: postgres://versus@database/versus
      # Apart from the address, in which characters such as / and # would need escaping.
      PGPASSWORD: ${DATABASE_PASSWORD:?}
      LIVE_RTMP_PORT: 1935
      LIVE_WEBRTC_PORT: 8189
    ports: ["1935:1935", "8189:8189/tcp", "8189:8189/udp"]
    volumes: ["data:/data"]
    depends_on:
      database: { condition: service_healthy }

  database:
    # No newer than the pg_dump in the image above, which backups use.
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: versus
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "versus"]
      interval: 5s

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN:?} --to versus:3000
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]

volumes:
  data:
  database:
  certificates:
