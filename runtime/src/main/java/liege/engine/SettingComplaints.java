package liege.engine;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import liege.model.PackUse;
import liege.model.Problem;
import liege.model.ResultTable;
import liege.model.Source;
import liege.model.TableHeading;
import liege.model.Value;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import liege.text.ProblemWords;
import liege.yaml.ModuleFiles;

/** The builtins of the hook {@code settings_checked}, by which a pack says what is wrong with how it is set. */
final class SettingComplaints {
    private SettingComplaints() {}

    /** Runs the hook on a game that has not begun. */
    static void gather(State state, List<Problem> problems) {
        state.complaints = problems;
        try {
            state.call("settings_checked");
        } catch (RuleFault fault) {
            problems.add(fault.problem());
        }
    }

    @Builtin("complain(word, word, text)")
    static void ofSetting(int pack, int setting, int[] text, State state) {
        Source at = given(pack, setting, state)
                .map(Value.Entry::source)
                .or(() -> use(pack, state).map(PackUse::source))
                .orElse(Source.of(ModuleFiles.MANIFEST));
        found(state).add(Problem.warning(at, worded(text, state)));
    }

    @Builtin("complain(table, text)")
    static void ofTable(int table, int[] text, State state) {
        found(state).add(Problem.error(state.catalog.tables.all.get(table).source(), worded(text, state)));
    }

    /** A formula may give any table that it names. */
    @Builtin("tables_named(word, word) -> [table]")
    static int[] tablesNamed(int pack, int setting, State state) {
        String text = given(pack, setting, state).map(Value.Entry::value).orElse(null) instanceof Value.Scalar scalar
                ? scalar.isFormula() ? scalar.text().replace('\'', '"') : '"' + scalar.text() + '"'
                : "";
        Set<String> quoted = Set.copyOf(List.of(text.split("\"", -1)));
        List<ResultTable> tables = state.catalog.tables.all;
        state.spend(tables.size() + text.length());
        return IntStream.range(0, tables.size())
                .filter(table -> quoted.contains(tables.get(table).id()))
                .toArray();
    }

    @Builtin(".by_odds(table) -> bool")
    static boolean byOdds(int table, State state) {
        return isHeaded(table, state, heading -> heading.odds().isPresent());
    }

    @Builtin(".by_numbers(table) -> bool")
    static boolean byNumbers(int table, State state) {
        return isHeaded(table, state, heading -> heading.range().isPresent());
    }

    /** A table of one column needs no heading. */
    private static boolean isHeaded(int table, State state, Predicate<TableHeading> wanted) {
        List<String> columns = state.catalog.tables.all.get(table).columns();
        state.spend(100 * columns.size());
        return columns.size() == 1 || columns.stream().map(TableHeading::new).anyMatch(wanted);
    }

    private static Optional<PackUse> use(int pack, State state) {
        String id = state.variant.vocabulary().word(pack);
        return state.catalog.module.packs().stream()
                .filter(each -> each.id().equals(id))
                .findFirst();
    }

    private static Optional<Value.Entry> given(int pack, int setting, State state) {
        String key = state.variant.vocabulary().word(setting).replace('_', '-');
        return use(pack, state).stream()
                .flatMap(use -> use.settings().entries().stream())
                .filter(entry -> entry.key().replace('_', '-').equals(key))
                .findFirst();
    }

    private static String worded(int[] text, State state) {
        return new ViewerNames(
                        state,
                        Sight.SPECTATOR,
                        new ViewerMemory(),
                        List.of(),
                        Locale.getDefault().getLanguage())
                .text(text);
    }

    private static List<Problem> found(State state) {
        List<Problem> complaints = state.complaints;
        if (complaints == null) {
            throw new RuleFault(
                    ProblemWords.say("this only tells the check, so it belongs in \"on settings_checked():\""));
        }
        state.spend(10_000);
        return complaints;
    }
}
