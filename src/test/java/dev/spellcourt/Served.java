package dev.spellcourt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged jar, serving, as its users meet it. */
public final class Served implements AutoCloseable {
    public static final String OWNER = "the-owner-key-of-the-tests";
    /** A system property. Tests trade the JVM's top speed for a quick start; the benchmark does not. */
    public static final String JVM_OPTIONS = "served.jvm";

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Pattern ADDRESS = Pattern.compile("listening on (\\S+)");

    private static Served shared;

    private final Process process;
    private final Path log;
    private final String address;

    /** What the server answered. */
    public record Answered(int status, HttpHeaders headers, String text) {
        public JsonNode json() {
            return Json.parse(text);
        }

        public String at(String pointer) {
            return json().at(pointer).asText();
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    /** Serves from a folder, which is both its working directory and the home of its data. */
    public Served(Path folder, String... options) throws IOException {
        this(folder, List.of(), options);
    }

    /** The prefix is a command that the server is run through. */
    public Served(Path folder, List<String> prefix, String... options) throws IOException {
        log = Files.createTempFile(folder, "server", ".log");
        ProcessBuilder command = jar(folder, "serve", "--port", "0", "--data", "data");
        command.command().addAll(List.of(options));
        command.command().addAll(0, prefix);
        command.environment().put("SPELLCOURT_OWNER_KEY", OWNER);
        process = command.redirectOutput(log.toFile()).start();
        await().pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofMinutes(2))
                .until(() -> ADDRESS.matcher(log()).find() || !process.isAlive());
        address = ADDRESS.matcher(log())
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(log()))
                .group(1);
    }

    /** One server, alone in an empty folder, for all the tests that need no other. */
    public static synchronized Served shared() {
        if (shared == null) {
            try {
                shared = new Served(Files.createTempDirectory(Path.of("target").toAbsolutePath(), "served"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Runtime.getRuntime().addShutdownHook(new Thread(shared::kill));
        }
        return shared;
    }

    public static ProcessBuilder jar(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Duser.home=" + folder,
                "-jar",
                Path.of("target/spellcourt.jar").toAbsolutePath().toString()));
        command.addAll(
                1,
                List.of(System.getProperty(JVM_OPTIONS, "-Xmx512m -XX:TieredStopAtLevel=1")
                        .split(" ")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    }

    /** Runs a command to its end, and gives what it printed. */
    public static String output(ProcessBuilder command, int exitCode) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
        return output;
    }

    public long pid() {
        return process.pid();
    }

    public String address() {
        return address;
    }

    public String log() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Answered get(String path) {
        return send("GET", path, null, null);
    }

    public Answered post(String path, String yaml) {
        return send("POST", path, null, Books.json(yaml).toString());
    }

    public Answered send(String method, String path, String key, String body, String... headers) {
        HttpRequest.Builder request = request(path, key, headers)
                .method(
                        method,
                        body == null ? HttpRequest.BodyPublishers.noBody() : HttpRequest.BodyPublishers.ofString(body));
        HttpResponse<String> response = CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Answered(response.statusCode(), response.headers(), response.body());
    }

    /** The lines of a response that does not end. */
    public Stream<String> stream(String path, String key, String... headers) {
        return CLIENT.sendAsync(request(path, key, headers).build(), HttpResponse.BodyHandlers.ofLines())
                .join()
                .body();
    }

    private HttpRequest.Builder request(String path, String key, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(Duration.ofMinutes(1))
                .header("Content-Type", "application/json");
        for (int i = 0; i < headers.length; i += 2) {
            request.setHeader(headers[i], headers[i + 1]);
        }
        return key == null ? request : request.header("Authorization", "Bearer " + key);
    }

    public Socket connect() throws IOException {
        return new Socket(InetAddress.getLoopbackAddress(), URI.create(address).getPort());
    }

    /** For what an HTTP client would not send. */
    public String raw(String head, String body) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write((head + "Connection: close\r\n\r\n" + body).getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
