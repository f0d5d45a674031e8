package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Holds the README and the pages in docs to the files and the command line that there are. */
class DocsTest {
    private static final Path ROOT = CommandRun.ROOT.toAbsolutePath().normalize();
    private static final Path DOCS = ROOT.resolve("docs");
    private static final Map<Path, String> PAGES = new TreeMap<>();
    private static final String FLAG = "(?<![\\w-])(--[a-z][a-z-]*)";
    private static final CommandSpec LIEGE = new CommandLine(new Liege(DisplayCheck.none())).getCommandSpec();

    @BeforeAll
    static void read() throws IOException {
        PAGES.put(ROOT.resolve("README.md"), Files.readString(ROOT.resolve("README.md")));
        for (Path page : files(DOCS)) {
            PAGES.put(page, Files.readString(page));
        }
    }

    @Test
    void everyLinkLeadsSomewhereAndEveryPageAndPictureIsLinked() throws IOException {
        List<String> dead = new ArrayList<>();
        Set<Path> linked = new HashSet<>();
        PAGES.forEach((page, text) -> {
            for (String link : found("]\\((?!https?:)([^)\\s]+)\\)", prose(text).replaceAll("`[^`\\n]*`", ""))) {
                String[] parts = link.split("#");
                Path target = parts[0].isEmpty()
                        ? page
                        : page.resolveSibling(parts[0]).normalize();
                linked.add(target);
                if (!Files.exists(target)
                        || (parts.length > 1 && !anchors(target).contains(parts[1]))) {
                    dead.add(page.getFileName() + ": " + link);
                }
            }
        });
        assertThat(dead).isEmpty();
        assertThat(linked).containsAll(files(DOCS)).containsAll(files(DOCS.resolve("images")));
    }

    @Test
    void everyCommandThatIsShownExistsWithItsFlags() {
        List<String> calls = PAGES.values().stream()
                .map(text -> text.replace("\\\n", "").replace("\\|", "/"))
                .flatMap(text -> found("(?m)(?:^|\\$ |\\./|[`'(])liege ([a-z-][^`'|#\\n]*)", text).stream())
                .toList();
        assertThat(calls).hasSizeGreaterThan(50).allSatisfy(call -> {
            CommandSpec command = LIEGE;
            for (String word : call.split(" +")) {
                if (!command.subcommands().isEmpty() && word.matches("[a-z]+")) {
                    assertThat(command.subcommands()).containsKey(word);
                    command = command.subcommands().get(word).getCommandSpec();
                }
            }
            assertThat(command.optionsMap().keySet()).containsAll(found(FLAG, call));
        });
    }

    @Test
    void everyCommandAndFlagIsInTheManual() {
        List<String> flags = found(FLAG, String.join("\n", PAGES.values()));
        assertThat(commands(LIEGE)).allSatisfy(command -> {
            assertThat(PAGES.get(DOCS.resolve("commands.md"))).contains("| `" + command.qualifiedName());
            command.options().forEach(option -> assertThat(option.names()).containsAnyElementsOf(flags));
        });
    }

    private static Stream<CommandSpec> commands(CommandSpec parent) {
        return Stream.concat(
                Stream.of(parent),
                parent.subcommands().values().stream().flatMap(line -> commands(line.getCommandSpec())));
    }

    private static List<String> anchors(Path page) {
        return found("(?m)^#+ (.*)", prose(PAGES.getOrDefault(page, ""))).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d _-]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String prose(String page) {
        return page.replaceAll("(?ms)^```.*?^```", "");
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(Files::isRegularFile)
                    .filter(file -> !file.getFileName().toString().startsWith("."))
                    .toList();
        }
    }
}
