package liege.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** {@code liege host} or {@code liege serve} in a JVM of its own, reached by the JDK's WebSocket client. */
final class HostProcess implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final int PATIENCE = 120;

    final Process process;
    private final Path errors;

    HostProcess(Path errors, Object... args) throws IOException {
        this("host", errors, args);
    }

    HostProcess(String command, Path errors, Object... args) throws IOException {
        this.errors = errors;
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dliege.root=" + CommandRun.ROOT,
                "-Dliege.home=" + errors.resolveSibling("home"),
                "-cp",
                System.getProperty("java.class.path"),
                Liege.class.getName(),
                command,
                "--json");
        process = new ProcessBuilder(Stream.concat(java, Stream.of(args))
                        .map(String::valueOf)
                        .toList())
                .redirectError(errors.toFile())
                .start();
    }

    /** The one line that it prints once it listens. */
    JsonNode greeting() throws IOException {
        String line = process.inputReader().readLine();
        if (line == null) {
            throw new AssertionError("the host did not start: " + errors());
        }
        return JSON.readTree(line);
    }

    String errors() throws IOException {
        return Files.readString(errors);
    }

    /** With no chance to tidy up. */
    @Override
    public void close() throws InterruptedException {
        process.toHandle().destroyForcibly();
        process.waitFor();
    }

    /** One connection. */
    static final class Seat implements WebSocket.Listener {
        private final BlockingQueue<Optional<String>> messages = new LinkedBlockingQueue<>();
        private final StringBuilder parts = new StringBuilder();
        private final WebSocket socket;

        Seat(JsonNode invitation) {
            socket = HTTP.newWebSocketBuilder()
                    .buildAsync(URI.create(invitation.asText()), this)
                    .join();
        }

        /** Empty if the connection ends first. */
        Optional<JsonNode> ask(Map<String, Object> request) throws IOException, InterruptedException {
            socket.sendText(JSON.writeValueAsString(request), true)
                    .handle((sent, failure) -> failure != null && messages.add(Optional.empty()))
                    .join();
            while (true) {
                Optional<String> message = messages.poll(PATIENCE, TimeUnit.SECONDS);
                if (message == null) {
                    throw new AssertionError("no reply to " + request);
                } else if (message.isEmpty()) {
                    return Optional.empty();
                } else if (JSON.readTree(message.get()).has("ok")) {
                    return Optional.of(JSON.readTree(message.get()));
                }
            }
        }

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            parts.append(part);
            if (last) {
                messages.add(Optional.of(parts.toString()));
                parts.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            messages.add(Optional.empty());
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable failure) {
            messages.add(Optional.empty());
        }
    }
}
