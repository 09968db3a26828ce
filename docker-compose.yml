# docker compose up
#   The scheduler on an H2 volume: two hours of the legend each night, with its report in ./report.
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
  depends_on:
    postgres: {condition: service_healthy}
    rabbitmq: {condition: service_healthy}

services:
  # Docker makes a missing folder as root. This lets the scheduler's user write to it, and exits.
  report-folder:
    build: .
    user: root
    command: ["chown", "10001", "report"]
    volumes: ["./report:/home/benares/report"]

  scheduler:
    <<: *benares
    command:
      - sh
      - -c
      - >-
        benares schedule history legend >/dev/null 2>&1
        || benares schedule add legend --cron '0 2 * * *' --report report -- solve legend --for 2h;
        benares report --out report;
        exec benares scheduler
    volumes: ["data:/data", "./report:/home/benares/report"]
    depends_on:
      report-folder: {condition: service_completed_successfully}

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
  postgres:
