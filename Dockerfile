FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn --batch-mode --quiet -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre
COPY --from=build /source/batch-runner/target/benares.jar /opt/benares.jar
RUN printf '#!/bin/sh\nexec java -XX:+UseSerialGC $JAVA_OPTS -jar /opt/benares.jar "$@"\n' > /usr/local/bin/benares \
    && chmod 755 /usr/local/bin/benares \
    && useradd --create-home --uid 10001 benares \
    && install -d -o benares /data /home/benares/report
USER benares
WORKDIR /home/benares
ENV BENARES_DB=/data/runs LANG=C.UTF-8
CMD ["benares", "scheduler"]
