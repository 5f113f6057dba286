# Two gateways on one PostgreSQL. See docs/deployment.md.
name: laneway

x-node: &node
  build: ..
  init: true
  restart: unless-stopped
  # Provider keys and other secrets that laneway.json names as ${NAME}.
  env_file: .env
  environment:
    LANEWAY_DATABASE_URL: postgres://laneway:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres:5432/laneway
    LANEWAY_GATEWAY_TOKEN: ${LANEWAY_GATEWAY_TOKEN:?set it in deploy/.env}
  volumes:
    - ./laneway.json:/var/lib/laneway/laneway.json:ro
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy

services:
  node1:
    <<: *node
    ports: ["127.0.0.1:18789:18789"]

  node2:
    <<: *node
    ports: ["127.0.0.1:18790:18789"]

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: laneway
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs during the first start's setup listens only on a socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "laneway"]
      interval: 2s
      retries: 30

volumes:
  database:
