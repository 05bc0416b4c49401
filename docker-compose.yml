# nginx on port 8080, in front of two replicas. See docs/deployment.md.

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  # Longer than a replica's drain.
  stop_grace_period: 20s
  logging:
    driver: local # rotates, unlike the default

services:
  oddword:
    <<: *confined
    build: .
    # Word lists of your own (docs/word-lists.md), which every user must be able to read:
    # volumes: ["./lists:/lists:ro"]
    # environment: {ODDWORD_DICTIONARIES: /lists}
    deploy:
      replicas: 2
      resources:
        # Each CPU brings workers that can take 400 MB: raise the two together.
        limits: {cpus: "1", memory: 512M}

  nginx:
    <<: *confined
    image: nginx:1.30-alpine
    user: nginx
    entrypoint: [sh, /deploy/nginx/start, /tmp]
    volumes: ["./deploy:/deploy:ro"]
    tmpfs: ["/tmp:size=32m,mode=1777"]
    ports: ["8080:8000"]
    depends_on: [oddword]
    deploy:
      resources:
        # Room for a body of the largest size on every connection.
        limits: {cpus: "1", memory: 384M}
