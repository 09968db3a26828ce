name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages. Ubuntu's Chromium is a snap, which does not run here.
    container:
      image: debian:bookworm
      # Reaps the servers' processes, whose end .ci/servers waits for.
      options: --init
    timeout-minutes: 25
    steps:
      - name: Install a JDK and Maven
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git maven openjdk-17-jdk-headless perl procps
      - uses: actions/checkout@v4
      - run: .ci/run
