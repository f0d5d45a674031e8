package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import liege.Games;
import liege.check.ModuleReader;
import liege.model.Example;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** La Úlcera's rulebooks, its examples and the numbers that it cites must all agree. */
class UlceraRulebookTest {
    private static final Path MODULE = Games.ROOT.resolve("samples/ulcera");
    private static final List<Integer> RULES_BY_CHAPTER = List.of(9, 5, 6, 5, 3, 3, 3, 3);
    private static final List<String> NUMBERS = IntStream.rangeClosed(1, RULES_BY_CHAPTER.size())
            .boxed()
            .flatMap(chapter ->
                    IntStream.rangeClosed(1, RULES_BY_CHAPTER.get(chapter - 1)).mapToObj(rule -> chapter + "." + rule))
            .toList();

    private static List<String> find(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static String rulebook(String language) throws IOException {
        return Files.readString(MODULE.resolve("text/rulebook." + language + ".md"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"es", "en"})
    void eachRulebookHasEveryRuleOnceAndInOrder(String language) throws IOException {
        assertThat(find("\n\n\\*\\*(\\d+\\.\\d+)\\*\\* ", rulebook(language))).isEqualTo(NUMBERS);
    }

    @Test
    void bothRulebooksCiteTheSameRulesAndSayTheSameOfWhoseEachIs() throws IOException {
        String landmarks = "(\\*\\*\\d+\\.\\d+|§\\d+\\.\\d+|\\*Published\\.|\\*Ours\\.)";
        String spanish = rulebook("es").replace("*Publicado.", "*Published.").replace("*Nuestro.", "*Ours.");
        assertThat(find(landmarks, spanish)).isEqualTo(find(landmarks, rulebook("en")));
    }

    @Test
    void everyRuleHasAnExampleAndEveryExamplesRuleExists() throws IOException {
        assertThat(ModuleReader.examples(ModuleFiles.open(MODULE)).examples().stream()
                        .map(Example::rule)
                        .filter(rule -> !rule.isEmpty()))
                .hasSameElementsAs(NUMBERS);
    }

    @Test
    void everyNumberThatTheModuleCitesIsARule() throws IOException {
        List<String> cited = new ArrayList<>();
        for (String path : ModuleFiles.open(MODULE).paths()) {
            if (path.matches(".*\\.(yaml|rules|md)")) {
                String text = Files.readString(MODULE.resolve(path));
                cited.addAll(find("(?:§ ?|\" under \")(\\d+(?:\\.\\d+)*)", text));
                find("cite: *\\{([^}]*)}", text).forEach(topics -> cited.addAll(find(": *([^,\\s]+)", topics)));
            }
        }
        assertThat(cited).contains("2.5", "3.2").isSubsetOf(NUMBERS);
    }
}
