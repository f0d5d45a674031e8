package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.Games;
import liege.lab.Simulation;
import liege.load.Loaded;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PacksAloneTest {
    private static final Map<String, String> REQUIRED = Map.of(
            "turns", "limit: 20",
            "secret-deployment", "zone: home",
            "calendar", "track: clock, last: 3, winters: [1]",
            "card-driven", "deck: events, hand-size: 2",
            "chit-pull", "cup: events",
            "battle-cards", "deck: events",
            "fire-combat", "table: fire",
            "irregulars", "hunters: [red]",
            "victory", "track: fame");

    static List<String> packs() {
        return Rules.packs();
    }

    private static Stream<String> withNeeds(String pack) {
        Stream<String> needs = Pattern.compile("(?m)^needs \"(.*)\"")
                .matcher(Packs.source(pack).orElseThrow())
                .results()
                .map(match -> match.group(1));
        return Stream.concat(needs.flatMap(PacksAloneTest::withNeeds), Stream.of(pack));
    }

    @ParameterizedTest
    @MethodSource("packs")
    void aPackPlaysWithOnlyWhatItNeedsInAModuleThatDeclaresNoneOfItsAttributes(String pack) throws Exception {
        String packs = withNeeds(pack)
                .distinct()
                .map(id -> "  " + id + ": {" + REQUIRED.getOrDefault(id, "") + "}\n")
                .collect(Collectors.joining());
        Loaded loaded = Games.load(
                "",
                "module.yaml",
                Games.MANIFEST + "packs:\n" + packs,
                "rules/tables.yaml",
                "tables: {fire: {rows: {1-6: [1]}}}");
        assertThat(loaded.problems()).allMatch(problem -> problem.message().startsWith("there is nothing to play yet"));
        assertThat(new Simulation(Games.rules(loaded), null, Map.of(), 1)
                        .run(5, 1, played -> {})
                        .failures())
                .isEmpty();
        assertThat(Games.rules(loaded)
                        .start(null, Map.of(), Seed.of(1))
                        .view("red")
                        .display()
                        .status())
                .noneMatch(line -> line.contains("error"));
    }
}
