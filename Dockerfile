ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY deploy/install-packages deploy/
COPY deploy/packages/build deploy/packages/fonts deploy/packages/
RUN deploy/install-packages build fonts && apt-get install -qq -y --no-install-recommends make fontconfig
COPY . .
RUN make -s -j"$(nproc)" CFLAGS="-O2 -fstack-protector-strong -D_FORTIFY_SOURCE=2" \
        LDFLAGS="-s -Wl,-z,relro,-z,now" build/mazed \
    && install build/mazed /usr/bin/ \
    && deploy/gather-root /image

# No shell and no package manager, and nothing that the server's user may write to.
FROM scratch
COPY --from=build /image /
RUN ["/usr/bin/fc-cache", "--system-only"]
USER 65532:65532
ENV PATH=/usr/bin PORT=8080 MAZED_ARENA=off
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/usr/bin/mazed", "health"]
ENTRYPOINT ["/usr/bin/mazed"]
