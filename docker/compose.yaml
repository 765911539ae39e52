# One node behind Caddy, which gets and renews the certificate. Put DOMAIN=tiles.example.org in docker/.env:
#   docker compose -f docker/compose.yaml up -d
# It needs Docker Engine 27 or later, for IPv6.
name: tileturn

services:
  tileturn:
    build: { context: .., dockerfile: docker/Dockerfile }
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      TILETURN_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the site's name}${SUB_PATH:-}
      TILETURN_TRUSTED_PROXY: 172.30.81.0/24
      TILETURN_PASSWORD: ${TILETURN_PASSWORD:-}
    volumes: ["rooms:/data"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    networks: [outside, default]
    environment:
      DOMAIN: ${DOMAIN}
      SUB_PATH: ${SUB_PATH:-}
      NODE: tileturn:8080
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

networks:
  # Without IPv6 here, Docker relays all IPv6 visitors from one address, and they share one allowance.
  outside:
    enable_ipv6: true
    ipam: { config: [{ subnet: "fd74:696c:6581::/64" }] }
  default:
    internal: true
    ipam: { config: [{ subnet: 172.30.81.0/24 }] }

volumes:
  rooms:
  certificates:
