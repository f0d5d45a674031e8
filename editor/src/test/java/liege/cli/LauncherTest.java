package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real script over stand-ins for Maven and Java, which only record how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path root;

    @BeforeEach
    void layOutAProject() throws IOException {
        root = Files.createDirectories(folder.resolve("my games/liege")).toRealPath();
        for (String file : List.of("pom.xml", "editor/pom.xml", "schemas/map.schema.json", "editor/src/main/A.java")) {
            write(root.resolve(file), "");
        }
        write(root.resolve("liege"), Files.readString(CommandRun.ROOT.resolve("liege")));
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my games/liege/liege"));
        write(folder.resolve("jdk/bin/javac"), "#!/bin/sh\necho javac 17.0.1");
        write(folder.resolve("jdk/bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"; cat; exit 3");
        write(folder.resolve("jdk/bin/mvn"), """
                #!/bin/sh
                cat >/dev/null; echo built | tee -a builds.log; sleep 0.2
                mkdir -p editor/target/quick/lib; : >editor/target/quick/liege.jar
                [ ! -s editor/src/main/A.java ]
                """);
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.setPosixFilePermissions(Files.writeString(file, text), PosixFilePermissions.fromString("rwx------"));
    }

    private Process start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(folder.resolve("link").toString(), "check", "two words", "*");
        builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
        builder.environment().put("PATH", folder.resolve("jdk/bin") + ":" + System.getenv("PATH"));
        return builder.directory(folder.toFile())
                .redirectInput(Files.writeString(Files.createTempFile(folder, "input", ""), "typed")
                        .toFile())
                .start();
    }

    private static CommandRun finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new CommandRun(process.waitFor(), out, err);
    }

    private int builds() throws IOException {
        return Files.readAllLines(root.resolve("builds.log")).size();
    }

    @Test
    void argumentsInputAndStatusPassThroughAndTheBuildStaysOnStandardError() throws Exception {
        CommandRun call = finish(start());
        assertThat(call.status()).isEqualTo(3);
        assertThat(call.out().lines().toList())
                .contains("-Dliege.root=" + root)
                .endsWith("check", "two words", "*", "typed")
                .doesNotContain("built");
        assertThat(call.err()).contains("built");
    }

    @Test
    void itBuildsAgainOnlyWhenASourceComesOrGoes() throws Exception {
        finish(start());
        assertThat(finish(start()).err()).isEmpty();
        write(root.resolve("editor/src/main/B.java"), "");
        finish(start());
        Files.delete(root.resolve("editor/src/main/A.java"));
        finish(start());
        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void twoAtOnceShareOneBuild() throws Exception {
        Process first = start();
        Process second = start();
        assertThat(List.of(finish(first), finish(second)))
                .map(CommandRun::status)
                .containsOnly(3);
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void theLockOfAKilledBuildIsTakenOver() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        write(root.resolve("editor/target/quick/lock"), String.valueOf(ended.pid()));
        assertThat(finish(start()).status()).isEqualTo(3);
    }

    @Test
    void aFailedBuildNeverRunsAnOlderOne() throws Exception {
        finish(start());
        write(root.resolve("editor/src/main/A.java"), "broken");
        CommandRun call = finish(start());
        assertThat(call).extracting(CommandRun::status, CommandRun::out).containsExactly(1, "");
        assertThat(call.err()).contains("The build failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "javac"})
    void withoutAJdkItSaysWhatToInstall(String tool) throws Exception {
        Files.delete(folder.resolve("jdk/bin/" + tool));
        CommandRun call = finish(start());
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("JDK, version 17 or later");
    }
}
