package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs programs in a folder as a user with a bare environment would: the plain C locale, and a home of their own. */
final class BareEnvironment {
    private final Path folder;
    private final Path home;
    private final Map<String, String> variables = new HashMap<>();

    BareEnvironment(Path folder, Path home) {
        this.folder = folder;
        this.home = home;
        variables.putAll(Map.of("LC_ALL", "C", "XDG_DATA_HOME", home + "/data", "XDG_CACHE_HOME", home + "/cache"));
    }

    static boolean has(String program) {
        return Stream.of(System.getenv("PATH").split(":")).anyMatch(each -> Files.isExecutable(Path.of(each, program)));
    }

    BareEnvironment with(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    /** Through a script, so that accents reach the shell as UTF-8 whatever this JVM's locale. */
    ProcessBuilder script(String text) throws IOException {
        Path script = Files.writeString(Files.createTempFile(home, "script", ".sh"), text);
        ProcessBuilder builder = new ProcessBuilder("bash", "-e", script.toString()).directory(folder.toFile());
        builder.environment().remove("DISPLAY");
        builder.environment().putAll(variables);
        return builder;
    }

    /** The output of a script that must succeed. */
    String run(String text) throws IOException, InterruptedException {
        Path output = Files.createTempFile(home, "output", ".txt");
        Process process = script(text)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", text).isTrue();
        } finally {
            stop(process);
        }
        String printed = Files.readString(output);
        assertThat(process.exitValue()).as("%s%n%s", text, printed).isZero();
        return printed;
    }

    static void stop(Process process) {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
    }
}
