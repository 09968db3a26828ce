FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn --batch-mode --quiet -Dmaven.test.skip=true -DjarOnly package

FROM eclipse-temurin:17-jre
COPY --from=build /source/batch-runner/target/benares.jar /opt/benares/lib/
COPY --from=build /source/batch-runner/src/main/dist/bin/benares /opt/benares/bin/
# The first start archives the classes, which the user below could not do in /opt.
RUN ln -s /opt/benares/bin/benares /usr/local/bin/benares \
    && benares --version \
    && useradd --create-home --uid 10001 benares \
    && install -d -o benares /data /cache /home/benares/report
USER benares
WORKDIR /home/benares
# An upgrade of a PostgreSQL database keeps its backup in XDG_DATA_HOME.
ENV BENARES_DB=/data/runs XDG_DATA_HOME=/data XDG_CACHE_HOME=/cache LANG=C.UTF-8
CMD ["benares", "scheduler"]
