# docker compose up
#   The scheduler on an H2 volume: two hours of the legend each night, with its report in ./report, a weekly check,
#   and 14 daily backups in ./backups. The live page is http://localhost:8064; its password is BENARES_SERVE_TOKEN, or else
#   what "docker compose exec scheduler cat /data/runs.token" prints. Set BENARES_NOTIFY to hear of trouble.
# POSTGRES_PASSWORD=... RABBITMQ_PASSWORD=... docker compose --profile cluster up --scale worker=4
#   Also PostgreSQL, RabbitMQ, and a second legend that runs on the workers.

x-benares: &benares
  build: .
  restart: unless-stopped
  # SIGTERM makes a checkpoint within two seconds.
  stop_grace_period: 15s
  healthcheck:
    test: ["CMD", "benares", "runs"]
    interval: 1m
    timeout: 30s
    start_period: 30s

x-cluster-member: &cluster-member
  <<: *benares
  profiles: [cluster]
  environment:
    BENARES_DB: jdbc:postgresql://postgres/benares
    BENARES_DB_USER: benares
    BENARES_DB_PASSWORD: ${POSTGRES_PASSWORD:-}
    BENARES_BROKER_USER: benares
    BENARES_BROKER_PASSWORD: ${RABBITMQ_PASSWORD:-}
    BROKER: amqp://rabbitmq
  volumes: ["data:/data", "cache:/cache"]
  depends_on:
    postgres: {condition: service_healthy}
    rabbitmq: {condition: service_healthy}

services:
  # Docker makes missing folders as root. This lets the scheduler's user write to them, and exits.
  folders:
    build: .
    user: root
    command: ["chown", "10001", "report", "backups"]
    volumes: ["./report:/home/benares/report", "./backups:/home/benares/backups"]

  scheduler:
    <<: *benares
    command:
      - sh
      - -c
      - >-
        benares schedule history legend >/dev/null 2>&1
        || benares schedule add legend --cron '0 2 * * *' --report report -- solve legend --for 2h;
        benares schedule history backups >/dev/null 2>&1
        || benares schedule add backups --cron '0 5 * * *' -- backup backups --keep 14;
        benares schedule history check >/dev/null 2>&1
        || benares schedule add check --cron '0 6 * * 0' -- verify --all;
        benares report --out report;
        [ -s "$$BENARES_DB.token" ] || (umask 077; od -An -N16 -tx1 /dev/urandom | tr -d ' \n' >"$$BENARES_DB.token");
        export BENARES_SERVE_TOKEN="$${BENARES_SERVE_TOKEN:-$$(cat "$$BENARES_DB.token")}";
        exec benares scheduler --serve "$$PORT" --bind "$$BIND"
    environment:
      # Every address of the container. Only the host's loopback leads there.
      BIND: 0.0.0.0
      PORT: 8064
      BENARES_SERVE_TOKEN: ${BENARES_SERVE_TOKEN:-}
      BENARES_NOTIFY: ${BENARES_NOTIFY:-}
    ports: ["127.0.0.1:8064:8064"]
    volumes: ["data:/data", "cache:/cache", "./report:/home/benares/report", "./backups:/home/benares/backups"]
    depends_on:
      folders: {condition: service_completed_successfully}

  manager:
    <<: *cluster-member
    command: ["sh", "-c", "exec benares solve legend --broker \"$$BROKER\""]

  worker:
    <<: *cluster-member
    command: ["sh", "-c", "exec benares worker --broker \"$$BROKER\""]

  postgres:
    image: postgres:15
    profiles: [cluster]
    restart: unless-stopped
    # Without a password it refuses to start, and says so.
    environment:
      POSTGRES_USER: benares
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    ports: ["127.0.0.1:5432:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "benares"]
      interval: 5s
      start_period: 30s

  rabbitmq:
    image: rabbitmq:4
    profiles: [cluster]
    restart: unless-stopped
    user: rabbitmq
    # Without a password it would take "guest".
    command:
      - sh
      - -c
      - >-
        [ -n "$$RABBITMQ_DEFAULT_PASS" ] || { echo 'Set RABBITMQ_PASSWORD.' >&2; exit 1; };
        exec docker-entrypoint.sh rabbitmq-server
    environment:
      RABBITMQ_DEFAULT_USER: benares
      RABBITMQ_DEFAULT_PASS: ${RABBITMQ_PASSWORD:-}
    ports: ["127.0.0.1:5672:5672"]
    healthcheck:
      test: ["CMD", "rabbitmq-diagnostics", "-q", "check_port_connectivity"]
      interval: 10s
      start_period: 60s

volumes:
  data:
  # The journals of searches and the positions of censuses, from which they go on.
  cache:
  postgres:
