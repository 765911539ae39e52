# From the top of the checkout: docker build -f docker/Dockerfile -t tileturn .
ARG BASE=debian:12-slim
FROM $BASE AS build
WORKDIR /source
COPY . .
RUN scripts/build && cd build && cpack -G DEB

FROM $BASE
COPY --from=build /source/build/*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl /tmp/*.deb \
  && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
  && useradd --uid 10001 --home-dir /data tileturn && install -d -o tileturn -m 700 /data
ENV TILETURN_ADDRESS=0.0.0.0 TILETURN_PORT=8080 TILETURN_DB=/data/rooms.db XDG_CACHE_HOME=/data/cache
USER 10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD curl -fsS --noproxy '*' "http://127.0.0.1:$TILETURN_PORT/healthz"
ENTRYPOINT ["tileturn-server"]
