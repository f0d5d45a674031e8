package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.engine.PackReference;
import liege.model.Module;
import liege.model.Source;
import liege.model.Value;
import liege.rules.check.DeclaredName;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventSentencesTest {
    private static Module module(String event, String rules) {
        Map<String, String> files = Map.of(
                "module.yaml",
                "format: 1\nid: t\nseats: {red: {name: Reds}}\nattributes: {pieces: {move-cost: {type: integer, name: toll}}}",
                "rules/e.yaml",
                "variables: {gold: {name: Gold, type: 0..9}}\nevents: {e: " + event + "}",
                "rules/own.rules",
                rules);
        return ModuleReader.read(ModuleFiles.of(files.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, file -> file.getValue().getBytes(StandardCharsets.UTF_8)))))
                .module();
    }

    private static String effects(String language, String written, String rules) {
        Module module = module("{on: set-up, do: [" + written + "]}", rules);
        return new EventSentences(module, new Translation(language, Map.of()))
                .of(module.ruleData().events().get(0).effects());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            draw-cards: 1 | The player draws 1 card. | El jugador roba 1 carta.
            losses: {steps: 2, seat: enemy} | The enemy loses 2 steps. | El enemigo pierde 2 pasos.
            add: {variable: gold, of: player, by: -2} | Add -2 to Gold of the player. | Suma -2 a Gold del jugador.
            score: {points: 2, seat: red, odd: 7} | Reds scores 2 points (odd 7). | Reds anota 2 puntos (odd 7).
            if: {that: = gold > 2, then: [last-turn, operations: 2], else: [score: 1]} | If Gold is more than 2, this turn is the last, then take 2 operation points; otherwise the player scores 1 point. | Si Gold es mayor que 2, este turno es el último, y luego recibe 2 puntos de operaciones; si no, el jugador anota 1 punto.
            choose-piece: {optional: true, then: [remove: = piece]} | The player may choose a piece: take the piece out of play. | El jugador puede elegir una ficha: retira del juego la ficha.
            either: {Rest: [], Raid: [score: 1]} | The player chooses one: Rest (do nothing) / Raid (the player scores 1 point). | El jugador elige una opción: Rest (no hagas nada) / Raid (el jugador anota 1 punto).
            roll: {needs: 4, modifiers: [{name: Rich, when: = gold == 9, by: 1}]} | The player rolls a die (Rich: +1 if Gold is 9), needing 4 or more. | El jugador tira un dado (Rich: +1 si Gold es 9) y necesita 4 o más.
            """)
    void effectsReadAsSentences(String written, String english, String spanish) {
        assertThat(effects("en", written, "")).isEqualTo(english);
        assertThat(effects("es", written, "")).isEqualTo(spanish);
    }

    @Test
    void aModulesOwnEffectDoesNotBorrowTheSentenceOfItsNamesake() {
        assertThat(effects("en", "score: 2", "effect score(goals: int):\n    pass\n"))
                .isEqualTo("Score: 2.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (unit.move_cost + 1) * 2 >= 3 - (gold - 1) | (the unit's toll + 1) × 2 is at least 3 − (Gold − 1)
            not space.fortress and (attacking or seat == "red") | the space has no fortress and (the side is attacking or the side is Reds)
            a or b and c | a or (b and c)
            not (a and b) | it is not so that (a and b)
            any(u.horse for u in space.pieces if u.owner != seat) | for some u among the pieces in the space where u does not belong to the side, u counts as horse
            any(unit.move_cost > 1 for unit in attackers) or winter() | the toll of some unit among the attackers is more than 1 or it is winter
            all(not in_supply(unit) for unit in force) | for every unit among the force, the unit is out of supply
            link.end.terrain not in ["wood", "hill"] and a and b | the space entered is not wood or hill, a and b
            firing and holder(target) != firing[0].owner | the firing side does not hold the target
            (gold > 1) != (gold > 5) | just one of these holds (Gold is more than 1; Gold is more than 5)
            any(u.arm == "red" for u in firing) | one of the firing units has the arm Reds
            gold > | gold >
            """)
    void formulasKeepTheBracketsThatTheirMeaningNeeds(String formula, String words) {
        EventSentences sentences = new EventSentences(module("{on: set-up, do: []}", ""), Translation.NONE);
        assertThat(sentences.condition(new Value.Scalar("= " + formula, Source.of(""))))
                .isEqualTo(words);
    }

    @Test
    void anEventSaysWhenAndForWhom() {
        Module module = module("{on: turn-ends, for: each, once: true, when: = winter(), do: [score: 1]}", "");
        assertThat(new EventSentences(module, Translation.NONE)
                        .event(module.ruleData().events().get(0)))
                .isEqualTo(
                        "At the end of a game turn, for each side, once in a game, if it is winter: the player scores 1 point.");
    }

    @Test
    void bothLanguagesHaveEverySentenceAndItsBlanksAreItsEffectsValues() {
        assertThat(StockSentences.SPANISH.patterns().keySet())
                .containsExactlyInAnyOrderElementsOf(
                        StockSentences.ENGLISH.patterns().keySet());
        PackReference manual = PackReference.of(module("{on: set-up, do: []}", ""));
        List<DeclaredName> effects = Stream.concat(
                        manual.effects().stream(),
                        manual.packs().stream().flatMap(pack -> pack.declared(DeclaredName.Role.EFFECT).stream()))
                .toList();
        for (DeclaredName effect : effects) {
            List<String> values =
                    effect.parameters().stream().map(DeclaredName::id).toList();
            for (StockSentences stock : List.of(StockSentences.ENGLISH, StockSentences.SPANISH)) {
                stock.find("effect " + effect.id()).ifPresent(pattern -> {
                    Set<String> blanks = Pattern.compile("\\{!?([a-z-]+)")
                            .matcher(pattern)
                            .results()
                            .map(blank -> blank.group(1))
                            .collect(Collectors.toSet());
                    assertThat(blanks).as(effect.id()).isSubsetOf(values);
                    assertThat(pattern).startsWith((values.isEmpty() ? "-" : values.get(0)) + ": ");
                });
            }
        }
    }
}
