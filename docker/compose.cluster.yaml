# HAProxy, two nodes and PostgreSQL. Put the certificate chain and then its key in docker/site.pem, and DOMAIN and
# POSTGRES_PASSWORD in docker/.env. HAProxy runs as user 99, which must be able to read site.pem:
#   docker compose -f docker/compose.cluster.yaml up -d
# It needs Docker Engine 27 or later, for IPv6.
name: tileturn-cluster

x-node: &node
  build: { context: .., dockerfile: docker/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    TILETURN_DB: postgresql://tileturn@postgres/tileturn
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    TILETURN_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the site's name}${SUB_PATH:-}
    # HAProxy, and the nodes, which pass connections on to each other.
    TILETURN_TRUSTED_PROXY: 172.30.82.0/24
    TILETURN_PASSWORD: ${TILETURN_PASSWORD:-}
  depends_on:
    postgres: { condition: service_healthy }

services:
  node1: *node
  node2: *node

  haproxy:
    image: haproxy:2.8
    restart: unless-stopped
    ports: ["80:8080", "443:8443"]
    networks: [outside, default]
    environment:
      LISTEN: ":::8443"
      LISTEN_PLAIN: ":::8080"
      CERTIFICATE: /run/secrets/site
      SUB_PATH: ${SUB_PATH:-}
      NODE1: node1:8080
      NODE2: node2:8080
    secrets: [site]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tileturn]
      interval: 2s
      retries: 30
    volumes: ["rooms:/var/lib/postgresql/data", "./postgres.sql:/docker-entrypoint-initdb.d/tileturn.sql:ro"]

networks:
  # Without IPv6 here, Docker relays all IPv6 visitors from one address, and they share one allowance.
  outside:
    enable_ipv6: true
    ipam: { config: [{ subnet: "fd74:696c:6582::/64" }] }
  default:
    internal: true
    ipam: { config: [{ subnet: 172.30.82.0/24 }] }

secrets:
  site: { file: ./site.pem }

volumes:
  rooms:
