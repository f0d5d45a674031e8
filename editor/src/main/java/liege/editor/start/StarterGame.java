package liege.editor.start;

import static liege.editor.start.GameAnswer.ACTION_POINTS;
import static liege.editor.start.GameAnswer.BATTLE_CARDS;
import static liege.editor.start.GameAnswer.CAPITALS;
import static liege.editor.start.GameAnswer.CARDS;
import static liege.editor.start.GameAnswer.CHITS;
import static liege.editor.start.GameAnswer.FIRE;
import static liege.editor.start.GameAnswer.GENERALS;
import static liege.editor.start.GameAnswer.HEXES;
import static liege.editor.start.GameAnswer.MAJORITIES;
import static liege.editor.start.GameAnswer.ODDS;
import static liege.editor.start.GameAnswer.OPPOSED_DICE;
import static liege.editor.start.GameAnswer.RACE;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.load.Templates;
import liege.model.Module;
import liege.text.Words;
import liege.yaml.ModuleFiles;

/**
 * The module that some answers give. Its rules name no space, piece or card of the examples, so a designer can replace
 * them all. In the templates, a text between « and » is put into the module's language.
 *
 * @param answers one to each question
 * @param own what is left empty, for the designer to bring
 */
public record StarterGame(Set<GameAnswer> answers, Set<Own> own, Locale locale) {
    static final Pattern WORDING = Pattern.compile("«([^»]*)»");
    private static final Words WORDS = Words.of(StarterGame.class);
    private static final List<String> SEATS = List.of("Red", "Blue", "Green", "Gold", "Purple", "Grey");
    private static final List<String> COLOURS =
            List.of("#b5483c", "#2f639f", "#3f8a4f", "#c98a1b", "#7d4fa0", "#4c5560");

    /** The maps have six homes, clockwise from the west. These are the ones taken by two seats, three, and so on. */
    private static final List<String> HOMES = List.of("03", "024", "0314", "03142", "031425");

    private static final List<String> CAPITAL_TOWNS = List.of("arden", "belmar", "corvia", "dalmor", "estrel", "faron");
    private static final List<String> FRONT_TOWNS = List.of("garda", "halden", "isola", "jarra", "kelso", "lumen");
    private static final List<String> CAPITAL_HEXES = List.of("0206", "0402", "0802", "1006", "0810", "0410");
    private static final List<String> FRONT_HEXES = List.of("0306", "0503", "0803", "0906", "0809", "0509");

    private static final Map<String, GameAnswer> BY_PACK =
            Map.of("card-driven", CARDS, "chit-pull", CHITS, "fire-combat", FIRE, "battle-cards", BATTLE_CARDS);

    enum Own {
        MAP,
        PIECES,
        CARDS
    }

    /** What a pack cannot start without: a setting, and the files that it names. */
    public record Supplies(String setting, String mainFile, Map<String, String> files) {
        public String value() {
            return mainFile.replaceAll(".*/|\\.yaml", "");
        }
    }

    private record Side(String id, String name, String colour) {}

    /** The first answer to every question. */
    static StarterGame usual() {
        return new StarterGame(
                Stream.of(GameQuestion.values())
                        .map(question -> question.answers().get(0))
                        .collect(Collectors.toSet()),
                Set.of(),
                Locale.getDefault());
    }

    StarterGame with(GameAnswer answer) {
        Set<GameAnswer> changed = EnumSet.copyOf(answers);
        changed.remove(answer(answer.question()));
        changed.add(answer);
        return new StarterGame(changed, own, locale);
    }

    GameAnswer answer(GameQuestion question) {
        return question.answers().stream().filter(answers::contains).findFirst().orElseThrow();
    }

    /** A deck or a table for a pack that needs one, made for a module that has its own seats and pieces. */
    public static Optional<Supplies> supplies(String pack, Module module) {
        List<Side> sides = module.seats().stream()
                .map(seat -> new Side(seat.id(), seat.name(), seat.color()))
                .toList();
        return Optional.ofNullable(BY_PACK.get(pack)).map(answer -> {
            Map<String, String> files = new StarterGame(
                            usual().with(answer).answers,
                            Set.of(Own.MAP, Own.PIECES),
                            Locale.forLanguageTag(module.languages().get(0)))
                    .render(filesOf(answer), sides);
            String setting = answer == CHITS ? "cup" : answer == FIRE ? "table" : "deck";
            return new Supplies(setting, filesOf(answer).get(0), files);
        });
    }

    /** The text of each file, by its path. */
    public Map<String, String> files() {
        List<String> paths = new ArrayList<>(List.of(
                ModuleFiles.MANIFEST,
                "maps/land.yaml",
                "pieces/army.yaml",
                "layouts/counter.yaml",
                "scenarios/main.yaml"));
        if (own.contains(Own.MAP)) {
            paths.add("maps/tracks.yaml");
        } else if (!has(HEXES)) {
            paths.add("art/land.svg");
        }
        answers.stream().sorted().forEach(answer -> paths.addAll(filesOf(answer)));
        List<Side> sides = new ArrayList<>();
        for (int seat = 0; seat < answer(GameQuestion.SEATS).seats(); seat++) {
            sides.add(new Side(SEATS.get(seat).toLowerCase(Locale.ROOT), word(SEATS.get(seat)), COLOURS.get(seat)));
        }
        Map<String, String> files = render(paths, sides);
        if (has(HEXES)) {
            Stream.of("art/forest.svg", "art/hill.svg", "art/town.svg")
                    .forEach(path -> files.put(path, Templates.text("hex", path)));
        }
        return files;
    }

    /** The same, to be read as a module without being written anywhere. */
    ModuleFiles unwritten() {
        return ModuleFiles.of(files().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, file -> file.getValue().getBytes(StandardCharsets.UTF_8))));
    }

    private static List<String> filesOf(GameAnswer answer) {
        return switch (answer) {
            case CARDS -> List.of("decks/orders.yaml", "layouts/order-card.yaml");
            case GENERALS ->
                List.of("decks/orders.yaml", "layouts/order-card.yaml", "pieces/generals.yaml", "layouts/general.yaml");
            case CHITS -> List.of("decks/chits.yaml", "layouts/chit.yaml");
            case FIRE -> List.of("rules/fire.yaml");
            case ODDS -> List.of("rules/odds.yaml");
            case BATTLE_CARDS ->
                List.of(
                        "decks/battle.yaml",
                        "layouts/battle-card.yaml",
                        "art/assault.svg",
                        "art/left-hook.svg",
                        "art/right-hook.svg",
                        "art/pincer.svg",
                        "art/reserve.svg");
            default -> List.of();
        };
    }

    private Map<String, String> render(List<String> paths, List<Side> sides) {
        Mustache.Compiler mustache = Mustache.compiler()
                .withDelims("<< >>")
                .escapeHTML(false)
                .withLoader(path -> new StringReader(template(path)));
        Map<String, Object> facts = facts(sides);
        Map<String, String> files = new LinkedHashMap<>();
        paths.forEach(path -> files.put(path, mustache.compile(template(path)).execute(facts)));
        return files;
    }

    private Map<String, Object> facts(List<Side> sides) {
        Map<String, Object> facts = new HashMap<>();
        Stream.of(GameAnswer.values()).forEach(answer -> facts.put(answer.id(), has(answer)));
        Stream.of(Own.values())
                .forEach(part -> facts.put("own-" + part.name().toLowerCase(Locale.ROOT), own.contains(part)));
        facts.put("language", locale.getLanguage().equals("es") ? "es" : "en");
        facts.put("card-play", has(CARDS, GENERALS));
        facts.put("by-space", has(CARDS, ACTION_POINTS));
        facts.put("formations", has(CHITS) && !own.contains(Own.PIECES));
        facts.put("retreats", has(FIRE, ODDS));
        facts.put("advances", has(FIRE, ODDS, OPPOSED_DICE));
        facts.put("control", has(RACE, CAPITALS));
        facts.put("victory-track", has(RACE, MAJORITIES));
        facts.put("set-out", !own.contains(Own.MAP) && !own.contains(Own.PIECES));
        facts.put("pace", has(HEXES) ? 3 : 2);
        facts.put("gallop", has(HEXES) ? 5 : 3);
        int left = own.contains(Own.MAP) ? 20 : 1030;
        int top = has(RACE, MAJORITIES) ? 310 : 104;
        int below = top + (sides.size() + 1) / 2 * 106;
        facts.putAll(Map.of("left", left, "legend-top", below, "legend-height", Math.min(260, 884 - below)));
        List<Map<String, Object>> seats = new ArrayList<>();
        for (Side side : sides) {
            Map<String, Object> seat = new HashMap<>(Map.of("id", scalar(side.id), "color", side.colour));
            seat.put("name", scalar(side.name));
            seat.put("losses", scalar(word("Losses of {0}", side.name)));
            seat.put("main-body", scalar(word("Main body of {0}", side.name)));
            seat.put("vanguard", scalar(word("Vanguard of {0}", side.name)));
            seat.putAll(Map.of("x", left + seats.size() % 2 * 140, "y", top + seats.size() / 2 * 106));
            seats.add(seat);
        }
        facts.put("seats", seats);
        if (!own.contains(Own.MAP)) {
            settle(seats, facts);
        }
        return facts;
    }

    /** Gives each seat its home on the map. */
    private void settle(List<Map<String, Object>> seats, Map<String, Object> facts) {
        for (int home = 0; home < SEATS.size(); home++) {
            int index = HOMES.get(seats.size() - 2).indexOf(String.valueOf(home));
            facts.put("home" + home, index >= 0 && has(CAPITALS) ? seats.get(index) : false);
            if (index >= 0) {
                seats.get(index).put("capital", scalar((has(HEXES) ? CAPITAL_HEXES : CAPITAL_TOWNS).get(home)));
                seats.get(index).put("front", scalar((has(HEXES) ? FRONT_HEXES : FRONT_TOWNS).get(home)));
            }
        }
    }

    boolean has(GameAnswer... any) {
        return Stream.of(any).anyMatch(answers::contains);
    }

    private String template(String path) {
        try (InputStream in = Objects.requireNonNull(StarterGame.class.getResourceAsStream("game/" + path), path)) {
            return WORDING.matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .replaceAll(text -> Matcher.quoteReplacement(scalar(word(text.group(1)))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String word(String english, Object... values) {
        return WORDS.sayIn(locale, english, values);
    }

    private static String scalar(String text) {
        return text.matches("\\p{L}[\\p{L}\\p{N} .'-]*") ? text : "'" + text.replace("'", "''") + "'";
    }
}
