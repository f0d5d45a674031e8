package liege.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.check.FormatKeys;
import liege.model.Attribute;
import liege.model.Attribute.Subject;
import liege.model.Module;
import liege.model.Source;
import liege.model.ValueType;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Decides where each column of a sheet goes, and which attributes have to be declared for that. */
final class ColumnMatching {
    private final Module module;
    private final Sheet sheet;
    private final SheetKind contents;
    private final ImportFindings findings;
    private final List<SheetColumn> columns;
    private final Set<Integer> open = new TreeSet<>();
    private final Set<Integer> asked = new HashSet<>();
    private final List<Attribute> fresh = new ArrayList<>();

    /** Settles the columns that were chosen by hand, and those that say what a row is. */
    ColumnMatching(
            Module module, Sheet sheet, SheetKind contents, Map<Integer, SheetColumn> chosen, ImportFindings findings) {
        this.module = module;
        this.sheet = sheet;
        this.contents = contents;
        this.findings = findings;
        columns = new ArrayList<>(Collections.nCopies(sheet.headers().size(), SheetColumn.SKIPPED));
        for (int i = 0; i < columns.size(); i++) {
            SheetColumn column = chosen.get(i);
            if (column == null || column.equals(SheetColumn.NEW_ATTRIBUTE)) {
                open.add(i);
                if (column != null) {
                    asked.add(i);
                }
            } else if (!column.equals(SheetColumn.SKIPPED) && columns.contains(column)) {
                findings.fault(
                        sheet.headerRow(),
                        i,
                        "column " + sheet.label(columns.indexOf(column)) + " already goes to " + column.header());
            } else {
                columns.set(i, column);
            }
        }
        for (ColumnRole role : contents.roles()) {
            if (role != ColumnRole.FORTRESS && role != ColumnRole.ONE_WAY) {
                claim(role, i -> Slugs.of(sheet.headers().get(i)).equals(role.word()));
                claim(role, i -> true);
            }
        }
    }

    private void claim(ColumnRole role, IntPredicate suits) {
        open.stream()
                .filter(i -> index(role) < 0
                        && !asked.contains(i)
                        && role.isHeadedBy(sheet.headers().get(i))
                        && suits.test(i))
                .findFirst()
                .ifPresent(i -> settle(i, SheetColumn.of(role)));
    }

    private void settle(int index, SheetColumn column) {
        columns.set(index, column);
        open.remove(index);
    }

    /** Settles the rest as attributes. None gets an id that the rules have refused. */
    void finish(Cells cells, Set<String> refused) {
        for (ColumnRole role : List.of(ColumnRole.FORTRESS, ColumnRole.ONE_WAY)) {
            if (contents.roles().contains(role)) {
                claim(role, i -> cells.misfit(Cells.FLAG, i).isEmpty());
            }
        }
        List<SheetColumn> declared = SheetColumn.all(module, contents).stream()
                .filter(column -> column.attribute() != null)
                .toList();
        Map<Integer, String> reasons = new HashMap<>();
        for (int i : List.copyOf(open)) {
            SheetColumn meant =
                    asked.contains(i) ? null : meant(declared, sheet.headers().get(i));
            if (meant != null && meant.attribute() != null) {
                ValueType type = meant.attribute().type();
                cells.misfit(type, i)
                        .ifPresentOrElse(
                                row -> reasons.put(
                                        i,
                                        "\"" + meant.header() + "\" is " + Cells.wanted(type) + " and row "
                                                + row.number() + " has \"" + row.text(i) + "\""),
                                () -> settle(i, meant));
            }
        }
        for (int i : List.copyOf(open)) {
            declare(i, cells, declared, refused, reasons.get(i));
        }
    }

    private @Nullable SheetColumn meant(List<SheetColumn> declared, String header) {
        String slug = Slugs.of(header);
        return Stream.<Predicate<Attribute>>of(
                        each -> SheetColumn.of(each).header().equals(header),
                        each -> !slug.isEmpty()
                                && Slugs.of(SheetColumn.of(each).header()).equals(slug),
                        each -> !slug.isEmpty()
                                && (Slugs.of(each.id()).equals(slug)
                                        || Slugs.of(each.name()).equals(slug)))
                .flatMap(test ->
                        declared.stream().filter(column -> test.test(Objects.requireNonNull(column.attribute()))))
                .filter(column -> !columns.contains(column))
                .findFirst()
                .orElse(null);
    }

    private void declare(
            int index, Cells cells, List<SheetColumn> declared, Set<String> refused, @Nullable String misfit) {
        boolean empty = sheet.rows().stream().allMatch(row -> row.raw(index).isEmpty());
        String header = sheet.headers().get(index);
        String stem = stem(index);
        ValueType type = cells.infer(index);
        for (int number = 1; open.contains(index); number++) {
            String id = Slugs.numbered(stem, number);
            Attribute old = find(contents.subject(), id).orElse(null);
            if (isTaken(id, index)) {
                continue;
            }
            if (old != null) {
                // An earlier import may have renamed this column in the same way.
                if (!asked.contains(index)
                        && declared.contains(SheetColumn.of(old))
                        && cells.misfit(old.type(), index).isEmpty()) {
                    settle(index, SheetColumn.of(old));
                }
            } else if (empty) {
                settle(index, SheetColumn.SKIPPED);
                if (!header.isEmpty()) {
                    findings.notice("Column " + sheet.label(index) + " is empty, and was left out.");
                }
                return;
            } else if (!isReserved(id, refused) && !clashes(id, type)) {
                Object fallback = type.equals(Cells.FLAG) ? false : null;
                Attribute attribute =
                        new Attribute(contents.subject(), id, id, "", type, fallback, Source.of(ModuleFiles.MANIFEST));
                fresh.add(attribute);
                settle(index, SheetColumn.of(attribute));
            }
        }
        String id = columns.get(index).header();
        if (!id.equals(stem)) {
            String why = misfit != null
                    ? misfit
                    : "\"" + stem + "\" is " + (isReserved(stem, refused) ? "reserved" : "in use");
            findings.notice("Column " + sheet.label(index) + " was renamed \"" + id + "\", because " + why + ".");
        }
    }

    /** An underscore stays, since a header such as {@code move_cost} is an id already. */
    private String stem(int index) {
        String header = sheet.headers().get(index).toLowerCase(Locale.ROOT);
        String slug = header.matches("[a-z][a-z0-9_-]{0,60}") ? header : Slugs.of(header);
        return slug.isEmpty() ? "column-" + (index + 1) : slug;
    }

    private boolean isTaken(String id, int by) {
        return columns.stream()
                        .anyMatch(column -> column.attribute() != null
                                && column.header().replace('_', '-').equals(id.replace('_', '-')))
                || (!id.equals(stem(by))
                        && open.stream().anyMatch(other -> stem(other).equals(id)));
    }

    private boolean isReserved(String id, Set<String> refused) {
        return refused.contains(id) || contents.isRulesWord(id) || FormatKeys.isReserved(contents.subject(), id);
    }

    /** Rules read the attributes of pieces and cards, and of spaces and fortresses, by one name. */
    private boolean clashes(String id, ValueType type) {
        Subject twin = switch (contents) {
            case SPACES -> Subject.FORTRESSES;
            case CONNECTIONS -> Subject.CONNECTIONS;
            case PIECES -> Subject.CARDS;
            case CARDS -> Subject.PIECES;
        };
        return find(twin, id)
                .filter(other -> twin == Subject.FORTRESSES || other.type().getClass() != type.getClass())
                .isPresent();
    }

    private Optional<Attribute> find(Subject subject, String id) {
        return module.attributes(subject).stream()
                .filter(each -> each.id().equals(id))
                .findFirst();
    }

    List<SheetColumn> columns() {
        return List.copyOf(columns);
    }

    /** The attributes that the module does not have yet. */
    List<Attribute> fresh() {
        return fresh;
    }

    /** The column with that role, or -1, where every row has an empty cell. */
    int index(ColumnRole role) {
        return columns.indexOf(SheetColumn.of(role));
    }

    /** Whether the column holds ids or names, however much they look like numbers. */
    boolean holdsWords(int index) {
        return !open.contains(index)
                && !List.of(ColumnRole.X, ColumnRole.Y, ColumnRole.COUNT, ColumnRole.ATTRIBUTE)
                        .contains(columns.get(index).role());
    }
}
