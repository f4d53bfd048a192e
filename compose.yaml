# The game behind Caddy, which gets the HTTPS certificate by itself. Start it with:
#
#   echo DOMAIN=dice.example.org > .env
#   docker compose up --detach --build
services:
  game:
    build: .
    restart: unless-stopped
    environment:
      DUMPSTER_DICE_PUBLIC_URL: https://${DOMAIN:?Put your domain name in a file called .env, as in DOMAIN=dice.example.org}
      # The game's port is not published, so only Caddy reaches it, from one of Docker's private networks.
      DUMPSTER_DICE_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - rooms:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to game:2567
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  rooms:
  certificates:
