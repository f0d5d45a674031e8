package liege.sheet;

import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.Scenario;

/** What the tabs of a module's workbook are called: the kind and the id, as in {@code pieces france}. */
public final class TabNames {
    /** Excel's limit. */
    private static final int LONGEST = 31;

    private TabNames() {}

    /** Every table of a module, each before those that may depend on it. */
    public static List<SheetTarget> tables(Module module) {
        return ordered(
                module,
                Stream.of(SheetKind.values())
                        .flatMap(contents -> contents.holders(module).stream().map(id -> new SheetTarget(contents, id)))
                        .toList());
    }

    /** A scenario comes after the one that it extends. */
    private static List<SheetTarget> ordered(Module module, Collection<SheetTarget> targets) {
        ToLongFunction<SheetTarget> depth = target -> target.contents() != SheetKind.SETUPS
                ? 0
                : Stream.iterate(
                                module.scenario(target.id()),
                                Optional::isPresent,
                                each -> each.map(Scenario::parent).flatMap(module::scenario))
                        .limit(module.scenarios().size())
                        .count();
        return targets.stream()
                .sorted(Comparator.comparing(SheetTarget::contents).thenComparingLong(depth))
                .toList();
    }

    /** A name that is too long ends in a number that tells it from others. */
    public static String of(SheetTarget target) {
        String name = target.contents().word() + " " + target.id();
        return name.length() <= LONGEST
                ? name
                : name.substring(0, name.offsetByCodePoints(LONGEST - 9, -1)) + "~"
                        + HexFormat.of().toHexDigits(name.hashCode());
    }

    /** The tabs whose names say what they are for, in the order in which they must be imported. */
    public static Map<SheetTarget, Workbook.Tab> match(Module module, List<Workbook.Tab> tabs) throws IOException {
        Map<SheetTarget, Workbook.Tab> found = new LinkedHashMap<>();
        for (Workbook.Tab tab : tabs) {
            Optional<SheetTarget> target = target(module, tab.name());
            Workbook.Tab other = target.isEmpty() || tab.isEmpty() ? null : found.put(target.get(), tab);
            if (other != null) {
                throw new IOException("the tabs \"" + other.name() + "\" and \"" + tab.name() + "\" are both for "
                        + of(target.orElseThrow()) + "; rename one");
            }
        }
        Map<SheetTarget, Workbook.Tab> inOrder = new LinkedHashMap<>();
        ordered(module, found.keySet()).forEach(target -> inOrder.put(target, found.get(target)));
        return inOrder;
    }

    /** What a tab is for, if its name says so. The kind will do where the module has at most one such, and so will an id. */
    public static Optional<SheetTarget> target(Module module, String tab) {
        List<SheetTarget> tables = tables(module);
        String slug = Slugs.of(tab);
        String[] words =
                tab.strip().replaceFirst("(?i)^set[ -]?ups?\\b", "setups").split("[\\s:._-]+", 2);
        Optional<SheetKind> kind = Stream.of(SheetKind.values())
                .filter(each -> each.word().equalsIgnoreCase(words[0]))
                .findFirst();
        List<SheetTarget> namesakes = tables.stream()
                .filter(each -> words.length == 1 && kind.isPresent()
                        ? each.contents() == kind.get()
                        : Slugs.of(each.id()).equals(slug))
                .toList();
        return Stream.concat(
                        tables.stream().filter(each -> of(each).equals(tab)),
                        tables.stream().filter(each -> Slugs.of(of(each)).equals(slug)))
                .findFirst()
                .or(() -> namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty())
                .or(() -> kind.filter(unused -> namesakes.isEmpty())
                        .map(contents -> new SheetTarget(contents, words.length == 1 ? "main" : words[1]))
                        // A new one needs the very form of an export, since "Cards to do" is no deck.
                        .filter(fresh -> fresh.hasValidId()
                                && (words.length == 1 || of(fresh).equals(tab))));
    }
}
