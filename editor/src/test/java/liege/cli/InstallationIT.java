package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import liege.load.Resumed;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Uses what the build made, outside the checkout. With {@code -Dclone}, also a fresh clone of the last commit. */
@DisabledOnOs(OS.WINDOWS)
class InstallationIT {
    private static final String BUILT = System.getProperty("liege.built");
    private static final String PLACE = "'juegos de años/'";
    private static final String IN_ARCHIVE = "cd " + PLACE + "liege-*\n";

    @TempDir
    static Path folder;

    private static BareEnvironment user() {
        return new BareEnvironment(folder, folder).with("BUILT", BUILT).with("ROOT", CommandRun.ROOT.toString());
    }

    @BeforeAll
    static void unpack() throws Exception {
        assumeTrue(BareEnvironment.has("unzip"), "unzip is not installed");
        user().run("unzip -q \"$BUILT.zip\" -d " + PLACE);
    }

    /** This JVM may not be able to name a folder with accents. */
    @AfterAll
    static void clear() throws Exception {
        user().run("rm -rf " + PLACE);
    }

    @Test
    void theArchiveChecksASampleAndCompletesCommands() throws Exception {
        assertThat(user().run(IN_ARCHIVE + """
                        ln -s "$PWD/liege" ../link
                        ../link check "$PWD/samples/ulcera"
                        source <(./liege completion)
                        set +e
                        COMP_WORDS=(liege sim); COMP_CWORD=1; COMP_LINE='liege sim'; _complete_liege
                        echo "${COMPREPLY[@]}"
                        """)).startsWith("No problems.").endsWith("simulate\n");
    }

    @Test
    void theArchiveEditsAndPlaysASample() throws Exception {
        editAndPlay(IN_ARCHIVE);
    }

    @Test
    void theJarRunsAlone() throws Exception {
        assertThat(user().run("""
                        cp "$BUILT.jar" alone.jar
                        java -XX:TieredStopAtLevel=1 -jar alone.jar render "$ROOT/samples/stratego" --out alone.png
                        java -jar alone.jar --version
                        """)).matches("Liege \\d.*\n");
        assertThat(folder.resolve("alone.png")).isNotEmptyFile();
    }

    @Test
    void theManualsJavaProgramPlaysAGameAndSavesIt() throws Exception {
        Files.writeString(folder.resolve("RandomGame.java"), example("java", 1));
        String printed = user().with("LC_ALL", "C.UTF-8")
                .run(IN_ARCHIVE + "cp ../../RandomGame.java .\n" + example("sh", 1) + "mv random.game ../..");
        assertThat(printed)
                .endsWith("Winners: "
                        + Resumed.from(folder.resolve("random.game"))
                                .game()
                                .result()
                                .winners() + "\n");
    }

    @Test
    void theManualsPythonBotPlaysAGame() throws Exception {
        assumeTrue(BareEnvironment.has("python3"), "python3 is not installed");
        Files.writeString(folder.resolve("bot.py"), example("python", 1));
        assertThat(user().run(IN_ARCHIVE + "cp ../../bot.py .\n" + example("sh", 2)))
                .matches("Winners: \\['(red|blue)'] - .+\n");
    }

    @Test
    @EnabledIfSystemProperty(named = "clone", matches = ".*")
    void aFreshCloneChecksEditsAndPlaysASample() throws Exception {
        String inClone = "cd " + PLACE + "clone\n";
        assertThat(user().run("git clone -q \"$ROOT\" " + PLACE + "clone\n" + inClone
                        + "./liege check samples/stratego"))
                .endsWith("No problems.\n");
        editAndPlay(inClone);
    }

    private static String example(String language, int number) throws IOException {
        return Files.readString(CommandRun.ROOT.resolve("docs/embedding.md"))
                .split("```" + language + "\n", -1)[number]
                .split("```", -1)[0];
    }

    private static void editAndPlay(String there) throws Exception {
        assumeTrue(
                BareEnvironment.has("xvfb-run") && BareEnvironment.has("xdotool"),
                "xvfb-run or xdotool is not installed");
        Files.writeString(folder.resolve("windows.sh"), there + """
                window() { timeout 60 xdotool search --sync --onlyvisible --name "$1" "${@:2}"; }
                trap 'kill $(jobs -p)' EXIT
                ./liege play samples/stratego &
                window 'New game' >/dev/null
                until xdotool key Return && xdotool search --onlyvisible --name 'Stratego.*Liege$' getwindowname; do
                  [ $SECONDS -lt 60 ]
                  sleep 1
                done
                ./liege edit samples/stratego &
                window 'Liege editor$' getwindowname
                """);
        assertThat(user().run("xvfb-run -a bash -e windows.sh").lines())
                .containsExactly("Stratego – Liege", "Stratego – Liege editor");
    }
}
