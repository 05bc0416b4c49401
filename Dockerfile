FROM debian:bookworm-slim AS build
WORKDIR /source
# The packages come first, so that their layer outlives changes to the source.
COPY scripts/lib.sh scripts/
RUN . scripts/lib.sh && need_build_packages
COPY . .
RUN . scripts/lib.sh && build . build oddword \
    && DESTDIR=/image cmake --install build --prefix /usr --component program --strip \
    && deploy/add-libraries /image /usr/bin/oddword

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV ODDWORD_HOST=::
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/usr/bin/oddword", "--healthcheck"]
ENTRYPOINT ["/usr/bin/oddword"]
