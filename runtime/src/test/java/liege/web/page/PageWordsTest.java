package liege.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageWordsTest {
    private static final Path STATIC =
            Path.of(System.getProperty("liege.root"), "runtime/src/main/resources/liege/web/static");
    private static final Pattern SAID = Pattern.compile("\\bsay\\(\\s*\"((?:[^\"\\\\]|\\\\.)*)\"");

    @Test
    void eachFolderOfScriptsHasTheSpanishOfAllThatItSaysAndNoMore() throws IOException {
        for (Path folder : list(STATIC).stream().filter(Files::isDirectory).toList()) {
            Set<String> said = new TreeSet<>();
            for (Path file : list(folder)) {
                if (file.toString().endsWith(".js")) {
                    SAID.matcher(Files.readString(file)).results().forEach(found -> said.add(found.group(1)));
                }
            }
            Map<String, String> spanish = new TreeMap<>();
            if (!said.isEmpty()) {
                Files.readAllLines(folder.resolve("words-es.txt")).stream()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .map(line -> line.split(" = ", 2))
                        .forEach(pair -> spanish.put(pair[0], pair[1]));
            }
            assertThat(spanish.keySet()).as(folder.toString()).containsExactlyInAnyOrderElementsOf(said);
            spanish.forEach((english, translated) ->
                    assertThat(blanks(translated)).as(english).isEqualTo(blanks(english)));
        }
    }

    private static List<String> blanks(String text) {
        return Pattern.compile("\\{\\d}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
