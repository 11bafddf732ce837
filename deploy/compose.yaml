# docker compose -f deploy/compose.yaml up --build
name: mazed

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *locked-down
  build: ..
  cpus: 2
  mem_limit: 2g
  stop_grace_period: 25s # more than --stop-timeout

services:
  mazed-1: *replica
  mazed-2: *replica

  nginx:
    <<: *locked-down
    image: nginxinc/nginx-unprivileged:stable-alpine
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    tmpfs: ["/tmp:size=2g,mode=1777"]
    depends_on:
      mazed-1: {condition: service_healthy}
      mazed-2: {condition: service_healthy}
