package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.Games;
import org.junit.jupiter.api.Test;

class RuleDocsTest {
    @Test
    void everyBuiltinIsInTheManual() throws IOException {
        String manual = Files.readString(Games.ROOT.resolve("docs/rules.md"));
        Set<String> names = ModuleVocabulary.of(
                        new ModuleIndex(Games.sample("stratego").module()), Map.of())
                .builtinNames();
        assertThat(names)
                .hasSizeGreaterThan(50)
                .allMatch(name -> manual.contains(name.startsWith(".") ? name + "`" : "`" + name + "("));
    }

    @Test
    void everySettingHookAndEffectOfEveryPackIsInItsSection() throws IOException {
        Map<String, String> sections = new HashMap<>();
        try (Stream<Path> pages = Files.list(Games.ROOT.resolve("docs"))) {
            for (Path page :
                    pages.filter(each -> each.toString().endsWith("packs.md")).toList()) {
                Stream.of(Files.readString(page).split("\n## "))
                        .forEach(section ->
                                sections.put(section.lines().findFirst().orElse(""), section));
            }
        }
        assertThat(sections).containsKeys(Rules.packs().toArray(String[]::new));
        Pattern declared = Pattern.compile("(?m)^(setting|hook|effect) (?:\\w+\\.)?(\\w+)");
        for (String pack : Rules.packs()) {
            assertThat(declared.matcher(Packs.source(pack).orElseThrow())
                            .results()
                            .map(match -> match.group(1).equals("hook")
                                    ? "`" + match.group(2) + "("
                                    : "`" + match.group(2).replace('_', '-') + "`"))
                    .as(pack)
                    .allMatch(sections.get(pack)::contains);
        }
    }
}
