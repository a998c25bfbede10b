services:
  kataribe:
    build: .
    restart: unless-stopped
    ports:
      - "127.0.0.1:8000:8000"
    environment:
      KATARIBE_DATABASE: postgresql://kataribe@database/kataribe
      KATARIBE_WORKERS: "2"
      # Apart from the address, so that no character in it needs escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, for instance in .env}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: kataribe
      POSTGRES_DB: kataribe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, for instance in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that the image starts for its first set-up listens on a socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "kataribe"]
      interval: 5s
      start_period: 60s

volumes:
  database:
