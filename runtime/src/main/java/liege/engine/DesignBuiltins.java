package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.engine.DesignSurvey.Flaw;
import liege.engine.DesignSurvey.Remedy;
import liege.model.Kind;
import liege.model.PackUse;
import liege.model.Placement;
import liege.model.ResultTable;
import liege.model.Source;
import liege.model.Space;
import liege.model.Value;
import liege.rules.run.RuleUsage;
import liege.rules.run.Vocabulary;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import liege.text.Spelling;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** The builtins of the hook {@code design_checked}, and what they gather for one pack. Elsewhere they are a fault. */
final class DesignBuiltins {
    private static final int COST = 2_000;

    private final RuleUsage.DesignEntry check;
    private final List<PackUse> packs;
    private final DesignSurvey.Written written;
    private final List<Flaw> flaws;
    private final Map<String, Set<String>> expected;
    private final ViewerNames names;
    private final Map<String, Optional<Map.Entry<String, Value.Entry>>> entries = new HashMap<>();
    private List<Remedy> remedies = new ArrayList<>();

    DesignBuiltins(
            State state,
            RuleUsage.DesignEntry check,
            List<PackUse> packs,
            DesignSurvey.Written written,
            List<Flaw> flaws,
            Map<String, Set<String>> expected) {
        this.expected = expected;
        this.check = check;
        this.packs = packs;
        this.written = written;
        this.flaws = flaws;
        String language = Locale.getDefault().getLanguage().equals("es") ? "es" : "en";
        Map<String, String> own = state.catalog.module.translations().getOrDefault(language, Map.of());
        names = new ViewerNames(
                state, Sight.SPECTATOR, new ViewerMemory(), List.of(), new ModuleLanguage(language, own));
    }

    private static DesignBuiltins of(State state) {
        DesignBuiltins design = state.design;
        if (design == null) {
            throw new RuleFault(say("this only checks the design, so it belongs in \"on design_checked():\""));
        }
        return design;
    }

    private static String word(int word, State state) {
        return word < 0 ? "" : state.variant.vocabulary().word(word);
    }

    private static void note(Source at, String kind, boolean local, int[] text, State state) {
        note(at, kind, false, local, text, state);
    }

    private static void note(Source at, String kind, boolean ofOwner, boolean local, int[] text, State state) {
        DesignBuiltins design = of(state);
        state.spend(COST);
        design.remedies = new ArrayList<>();
        design.flaws.add(new Flaw(
                text.length == 0 ? -1 : text[0], at, kind, ofOwner, local, design.names.text(text), design.remedies));
    }

    private Optional<PackUse> use(String pack) {
        return packs.stream().filter(use -> use.id().equals(pack)).findFirst();
    }

    /** Where the module switches the pack on, or else the pack that includes it. */
    private Source home() {
        Source first = packs.stream()
                .map(PackUse::source)
                .filter(at -> at.line() > 1)
                .findFirst()
                .orElse(Source.of(ModuleFiles.MANIFEST));
        return check.shared()
                ? use(check.pack())
                        .map(PackUse::source)
                        .filter(at -> at.line() > 1)
                        .orElse(first)
                : check.at();
    }

    private String qualified(int[] setting) {
        String name = names.text(setting).replace('_', '-');
        if (!name.contains(".")) {
            throw new RuleFault(say("name a setting with its pack, as in \"calendar.last\""));
        }
        return name;
    }

    /** Where the module gives a setting: to its pack, or under the same name to a pack that hands it on as a default. */
    private Optional<Map.Entry<String, Value.Entry>> entry(String qualified) {
        return entries.computeIfAbsent(qualified, this::findEntry);
    }

    private Optional<Map.Entry<String, Value.Entry>> findEntry(String qualified) {
        String[] parts = qualified.split("\\.", 2);
        Pattern handsOn = Pattern.compile("(?m)^default " + Pattern.quote(Vocabulary.name(qualified)) + " = (.* )?"
                + Pattern.quote(Vocabulary.name(parts[1])) + "\\b");
        return packs.stream()
                .sorted(Comparator.comparing(use -> !use.id().equals(parts[0])))
                .flatMap(use -> use.settings().entries().stream()
                        .filter(entry -> entry.key().replace('_', '-').equals(parts[1]))
                        .filter(entry -> use.id().equals(parts[0])
                                || handsOn.matcher(Packs.source(use.id()).orElse(""))
                                        .find())
                        .map(entry -> Map.entry(use.id(), entry)))
                .findFirst();
    }

    @Builtin("flaw(text)")
    static void flaw(int[] text, State state) {
        note(of(state).home(), "", false, text, state);
    }

    @Builtin("flaw(kind, text)")
    static void flawOfKind(int kind, int[] text, State state) {
        Kind subject = state.catalog.kinds.get(kind);
        note(subject.source(), subject.id(), false, text, state);
    }

    @Builtin("flaw(piece, text)")
    static void flawOfPiece(int piece, int[] text, State state) {
        Kind subject = state.catalog.kinds.get(state.stacks.get(piece, PieceArrays.KIND));
        note(subject.source(), subject.id(), true, false, text, state);
    }

    @Builtin("flaw(space, text)")
    static void flawOfSpace(int space, int[] text, State state) {
        List<Space> spaces = state.catalog.spaces;
        note(space < spaces.size() ? spaces.get(space).source() : of(state).home(), "", false, text, state);
    }

    @Builtin("flaw(table, text)")
    static void flawOfTable(int table, int[] text, State state) {
        note(state.catalog.tables.all.get(table).source(), "", true, text, state);
    }

    /** A formula may give any table that it names. */
    @Builtin("tables_named(text) -> [table]")
    static int[] tablesNamed(int[] setting, State state) {
        DesignBuiltins design = of(state);
        Value given = design.entry(design.qualified(setting))
                .map(entry -> entry.getValue().value())
                .orElse(null);
        String text = given instanceof Value.Scalar scalar ? scalar.text() : "";
        Set<String> named = Set.copyOf(List.of(text.split("[\"']", -1)));
        List<ResultTable> tables = state.catalog.tables.all;
        state.spend(tables.size() + text.length());
        return IntStream.range(0, tables.size())
                .filter(table -> named.contains(tables.get(table).id()))
                .toArray();
    }

    @Builtin("setting_flaw(text, text)")
    static void flawOfSetting(int[] setting, int[] text, State state) {
        DesignBuiltins design = of(state);
        Source at = design.entry(design.qualified(setting))
                .map(entry -> entry.getValue().source())
                .orElse(design.home());
        note(at, "", at.file().contains("scenarios/"), text, state);
    }

    @Builtin("setup_flaw(space?, text)")
    static void flawOfSetup(int space, int[] text, State state) {
        state.spend(state.variant.scenario().setup().size());
        Source at = state.variant.scenario().setup().stream()
                .filter(placed -> space >= 0 && state.catalog.place(placed.place()) == space)
                .map(Placement::source)
                .findFirst()
                .orElse(state.variant.scenario().source());
        note(at, "", true, text, state);
    }

    @Builtin("expect_attribute(word, [kind])")
    static void expect(int attribute, int[] kinds, State state) {
        state.spend(COST + kinds.length);
        of(state)
                .expected
                .put(
                        word(attribute, state),
                        IntStream.of(kinds)
                                .mapToObj(kind -> state.catalog.kinds.get(kind).id())
                                .collect(Collectors.toSet()));
    }

    private static void remedy(Remedy.Sort sort, String name, @Nullable Object value, State state) {
        state.spend(COST);
        of(state).remedies.add(new Remedy(sort, name, value));
    }

    private static void setting(int[] setting, @Nullable Object value, State state) {
        DesignBuiltins design = of(state);
        String name = design.qualified(setting);
        remedy(
                Remedy.Sort.SETTING,
                design.entry(name)
                        .map(entry -> entry.getKey() + "." + entry.getValue().key())
                        .orElse(name),
                value,
                state);
    }

    @Builtin("repair_setting(text)")
    static void clearSetting(int[] setting, State state) {
        setting(setting, null, state);
    }

    @Builtin("repair_setting(text, int)")
    static void setNumber(int[] setting, int value, State state) {
        setting(setting, value, state);
    }

    @Builtin("repair_setting(text, [word])")
    static void setWords(int[] setting, int[] words, State state) {
        setting(setting, IntStream.of(words).mapToObj(each -> word(each, state)).toList(), state);
    }

    @Builtin("repair_value(word, word)")
    static void giveAWord(int attribute, int value, State state) {
        remedy(Remedy.Sort.VALUE, word(attribute, state), word(value, state), state);
    }

    @Builtin("repair_value(word, int)")
    static void giveNumber(int attribute, int value, State state) {
        remedy(Remedy.Sort.VALUE, word(attribute, state), value, state);
    }

    @Builtin("repair_attribute(word)")
    static void findAttribute(int attribute, State state) {
        remedy(Remedy.Sort.ATTRIBUTE, word(attribute, state), null, state);
    }

    @Builtin("repair_pack(word, bool)")
    static void switchPack(int pack, int on, State state) {
        remedy(Remedy.Sort.PACK, word(pack, state), on != 0, state);
    }

    @Builtin("repair_place(space, seat?)")
    static void place(int space, int owner, State state) {
        remedy(Remedy.Sort.PLACE, state.catalog.places.get(space).id(), state.catalog.seatId(owner), state);
    }

    /** The spaces of the maps have the lowest numbers among the places, and the boxes the next. */
    @Builtin("specimens() -> [piece]")
    static int[] specimens(State state) {
        of(state);
        PieceArrays stacks = state.stacks;
        state.spend(stacks.count());
        Map<Integer, Integer> chosen = new TreeMap<>();
        for (int piece = 0; piece < stacks.count(); piece++) {
            chosen.merge(
                    stacks.get(piece, PieceArrays.KIND) * (Sight.MOST_SEATS + 1)
                            + stacks.get(piece, PieceArrays.OWNER)
                            + 1,
                    piece,
                    (first, other) -> stacks.place(other) < stacks.place(first) ? other : first);
        }
        return chosen.values().stream().mapToInt(piece -> piece).toArray();
    }

    @Builtin("is_named([word]) -> bool")
    static boolean named(int[] words, State state) {
        return IntStream.of(words).anyMatch(each -> of(state).written.names(word(each, state)));
    }

    @Builtin("is_named(kind) -> bool")
    static boolean namedKind(int kind, State state) {
        return of(state).written.names(state.catalog.kinds.get(kind).id());
    }

    @Builtin("most_given([word]) -> int")
    static int mostGiven(int[] effects, State state) {
        return IntStream.of(effects)
                .map(each -> of(state).written.mostGiven(word(each, state)))
                .max()
                .orElse(0);
    }

    @Builtin("uses_pack(word) -> bool")
    static boolean uses(int pack, State state) {
        return of(state).use(word(pack, state)).isPresent();
    }

    @Builtin("is_given(text) -> bool")
    static boolean given(int[] setting, State state) {
        state.spend(COST / 10);
        return of(state).entry(of(state).qualified(setting)).isPresent();
    }

    @Builtin("is_steady(text) -> bool")
    static boolean steady(int[] setting, State state) {
        return state.variant
                .program()
                .usage()
                .steady()
                .contains(Vocabulary.name(of(state).qualified(setting)));
    }

    @Builtin("misspelt(word, word) -> bool")
    static boolean misspelt(int typed, int meant, State state) {
        state.spend(COST);
        return Spelling.closest(word(typed, state), List.of(word(meant, state))).isPresent();
    }

    @Builtin("track_end(track) -> int")
    static int trackEnd(int track, State state) {
        return state.catalog.tracks.get(track).max();
    }
}
