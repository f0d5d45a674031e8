package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.Games;
import org.junit.jupiter.api.Test;

class ModuleLanguageTest {
    private static final Pattern HOLE = Pattern.compile("\\{[^}]*}");

    private static List<String> holes(String text) {
        return HOLE.matcher(text).results().map(hole -> hole.group()).sorted().toList();
    }

    @Test
    void everyTextAndVerbOfTheSharedPacksHasItsSpanishWithTheSameHoles() {
        Map<String, String> spanish = ModuleLanguage.shared("es");
        for (String pack : Stream.concat(Stream.of(Packs.ENGINE, Packs.GENERAL), Rules.packs().stream())
                .toList()) {
            String source = Packs.source(pack).orElseThrow().replaceAll("(?m)^\\s*#.*", "");
            Stream<String> texts = Pattern.compile("\"([^\"]*)\"")
                    .matcher(source)
                    .results()
                    .map(match -> match.group(1))
                    .filter(text -> text.contains(" ")
                            && HOLE.matcher(text).replaceAll("").matches(".*[a-z]{2}.*"));
            Stream<String> verbs = Pattern.compile("(?m)^\\s*(?:option|convenience) (\\w)(\\w*)")
                    .matcher(source)
                    .results()
                    .map(match -> match.group(1).toUpperCase(Locale.ROOT)
                            + match.group(2).replace('_', ' '));
            assertThat(Stream.concat(texts, verbs).filter(text -> !spanish.containsKey(text)))
                    .as(pack)
                    .isEmpty();
        }
        spanish.forEach((english, translation) ->
                assertThat(holes(translation)).as(english).isEqualTo(holes(english)));
    }

    @Test
    void aGameIsToldInAnyOfItsModulesLanguagesPastLinesIncluded() throws Refusal {
        Game game = Games.start(
                """
                on turn_options(seat):
                    option take_all(space("b2")) as "{2} points":
                        log "{space('b2').terrain} falls to {seat}" under "1.2"
                """, "module.yaml", Games.MANIFEST + "languages: [en, es]\npacks: {turns: {}}\n", "text/es.yaml", """
                Red: Rojo
                Deep wood: Espesura
                Take all: Tomarlo todo
                "{2} points": "{2} puntos"
                "{space('b2').terrain} falls to {seat}": "{seat} toma {space('b2').terrain}"
                """);
        Games.play(game, "red take-all b2");
        assertThat(Games.log(game, null)).containsExactly("Deep wood falls to Red (§1.2)");

        game.speak("es");

        assertThat(Games.log(game, null)).containsExactly("Rojo toma Espesura (§1.2)");
        assertThat(game.view("blue").prompt()).isEqualTo("Haz una jugada");
        assertThat(game.view("blue").actions())
                .extracting(action -> action.label() + ", " + action.note())
                .containsExactly("Tomarlo todo, 2 puntos");
        assertThatThrownBy(() -> game.apply("red", "take-all b2")).hasMessage("no es el turno de Rojo");
    }
}
