FROM eclipse-temurin:17-jdk AS build
WORKDIR /build
COPY . .
RUN ./mvnw --batch-mode --quiet -Pquick package

FROM eclipse-temurin:17-jre
RUN useradd --system spellcourt && install -d -o spellcourt -m 700 /data
COPY --from=build /build/target/spellcourt.jar /opt/spellcourt.jar
USER spellcourt
ENV SPELLCOURT_DATA=/data
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "-jar", "/opt/spellcourt.jar"]
CMD ["serve", "--host", "0.0.0.0"]
