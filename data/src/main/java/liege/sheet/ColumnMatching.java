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
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.check.FormatKeys;
import liege.model.Attribute;
import liege.model.Attribute.Subject;
import liege.model.Face;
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
    private final RoleColumns roles;
    private final List<String> headers;
    private final List<SheetColumn> columns;
    private final Set<Integer> open = new TreeSet<>();
    private final Set<Integer> asked = new HashSet<>();
    private final List<Attribute> fresh = new ArrayList<>();
    private final List<Attribute> widened = new ArrayList<>();

    /** Settles the columns that were chosen by hand, and those that say what a row is. */
    ColumnMatching(
            Module module, Sheet sheet, SheetKind contents, Map<Integer, SheetColumn> chosen, ImportFindings findings) {
        this.module = module;
        this.sheet = sheet;
        this.contents = contents;
        this.findings = findings;
        roles = new RoleColumns(module, sheet, contents);
        headers = new ArrayList<>(sheet.headers());
        columns = new ArrayList<>(Collections.nCopies(headers.size(), SheetColumn.SKIPPED));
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
        contents.roles().stream()
                .filter(role -> !role.isOptional() && role != ColumnRole.FORTRESS && role != ColumnRole.ONE_WAY)
                .forEach(role -> claim(role, i -> true));
    }

    private void claim(ColumnRole role, IntPredicate suits) {
        if (index(role) < 0) {
            roles.find(
                            role,
                            headers.stream().map(Slugs::of).toList(),
                            open,
                            columns,
                            i -> !asked.contains(i) && suits.test(i))
                    .ifPresent(i -> settle(i, SheetColumn.of(role)));
        }
    }

    private void settle(int index, SheetColumn column) {
        columns.set(index, column);
        open.remove(index);
    }

    /**
     * Settles the rest.
     *
     * @param refused how often the rules have refused a new attribute, by its id
     */
    void finish(Cells cells, Map<String, Integer> refused) {
        claimRest(cells);
        if (contents == SheetKind.TABLES) {
            List.copyOf(open).forEach(i -> settle(i, SheetColumn.of(ColumnRole.RESULT)));
            return;
        } else if (!contents.hasAttributes()) {
            List.copyOf(open).forEach(i -> leaveOut(i, "is not one of a set-up's"));
            return;
        }
        Map<Integer, FaceColumns.Split> ofFaces = contents.roles().contains(ColumnRole.FACES) ? ofFaces() : Map.of();
        open.removeAll(ofFaces.keySet());
        claimRest(cells);
        List<SheetColumn> declared = SheetColumn.all(module, contents).stream()
                .filter(column -> column.attribute() != null && column.face() == null)
                .toList();
        Map<Integer, String> reasons = new HashMap<>();
        for (int i : List.copyOf(open)) {
            SheetColumn meant =
                    asked.contains(i) ? null : meant(declared, headers.get(i), column -> !columns.contains(column));
            if (meant != null && meant.attribute() != null) {
                fit(i, meant.attribute(), cells).ifPresent(reason -> reasons.put(i, reason));
            }
        }
        for (int i : List.copyOf(open)) {
            declare(i, cells, declared, refused, reasons.get(i));
        }
        ofFaces.forEach((i, split) -> settleFace(i, split, declared));
    }

    private void claimRest(Cells cells) {
        contents.roles().forEach(role -> claim(role, i -> roles.suits(role, i, cells)));
    }

    /** A column of the first face, with no plain one beside it, is the piece's own. */
    private Map<Integer, FaceColumns.Split> ofFaces() {
        FaceColumns faces = new FaceColumns(Stream.concat(
                sheet.texts(index(ColumnRole.FACES))
                        .flatMap(cell -> KindFaceCells.ids(cell).stream())
                        .distinct(),
                module.kinds().stream()
                        .flatMap(kind -> kind.faces().stream())
                        .map(Face::id)
                        .distinct()));
        List<String> slugs = headers.stream().map(Slugs::of).toList();
        List<Integer> free = open.stream()
                .filter(i -> !asked.contains(i) && !roles.isDeclared(slugs.get(i)))
                .toList();
        Predicate<String> plain = rest -> IntStream.range(0, slugs.size())
                .anyMatch(i -> slugs.get(i).equals(rest)
                        && (open.contains(i) || columns.get(i).suitsFaces()));
        Predicate<String> known = plain.or(roles::isDeclared).or(Set.of("art", "layout")::contains);
        List<String> rests = free.stream()
                .flatMap(i -> faces.split(headers.get(i), rest -> true).stream())
                .map(FaceColumns.Split::rest)
                .toList();
        Map<Integer, FaceColumns.Split> found = new TreeMap<>();
        Set<String> promoted = new HashSet<>();
        for (int i : index(ColumnRole.FACES) < 0 ? free : List.<Integer>of()) {
            faces.split(headers.get(i), known.or(rest -> Collections.frequency(rests, rest) > 1))
                    .filter(split -> split.isFirst() && !plain.test(split.rest()) && promoted.add(split.rest()))
                    .ifPresent(split -> headers.set(i, split.rest()));
        }
        free.forEach(
                i -> faces.split(headers.get(i), known.or(promoted::contains)).ifPresent(split -> found.put(i, split)));
        return found;
    }

    private void settleFace(int index, FaceColumns.Split split, List<SheetColumn> declared) {
        int beside = headers.stream().map(Slugs::of).toList().indexOf(split.rest());
        SheetColumn plain = beside >= 0 && columns.get(beside).suitsFaces()
                ? columns.get(beside)
                : switch (split.rest()) {
                    case "art" -> SheetColumn.of(ColumnRole.ART);
                    case "layout" -> SheetColumn.of(ColumnRole.LAYOUT);
                    default -> meant(declared, split.rest(), column -> true);
                };
        if (plain == null || columns.contains(plain.on(split.face()))) {
            leaveOut(index, plain == null ? "belongs to an empty one" : "repeats another");
        } else {
            settle(index, plain.on(split.face()));
        }
    }

    private void leaveOut(int index, String why) {
        settle(index, SheetColumn.SKIPPED);
        if (!headers.get(index).isEmpty()) {
            findings.notice("Column " + sheet.label(index) + " " + why + ", and was left out.");
        }
    }

    /** Settles a column as an attribute that is declared, or says why it must mean something else. A few bad cells are slips. */
    private Optional<String> fit(int index, Attribute attribute, Cells cells) {
        ValueType type = attribute.type();
        List<Sheet.Row> misfits = cells.misfits(type, index);
        Optional<ValueType.Choice> wider =
                !misfits.isEmpty() && type instanceof ValueType.Choice choice && choice.list() == null
                        ? cells.widened(choice.words(), index)
                        : Optional.empty();
        if (wider.isPresent()) {
            Attribute grown = new Attribute(
                    attribute.subject(),
                    attribute.id(),
                    attribute.name(),
                    attribute.description(),
                    wider.get(),
                    attribute.fallback(),
                    attribute.source());
            widened.add(grown);
            settle(index, SheetColumn.of(grown));
            findings.notice("New words for " + attribute.id() + ": "
                    + ImportFindings.some(misfits.stream()
                            .map(row -> Slugs.of(row.text(index)))
                            .distinct()
                            .toList()) + ".");
        } else if (misfits.size() * 2L <= sheet.texts(index).count()) {
            settle(index, SheetColumn.of(attribute));
        } else {
            Sheet.Row row = misfits.get(0);
            return Optional.of("\"" + SheetColumn.of(attribute).header() + "\" is " + Cells.wanted(type) + " and row "
                    + row.number() + " has \"" + row.text(index) + "\"");
        }
        return Optional.empty();
    }

    private static @Nullable SheetColumn meant(List<SheetColumn> declared, String header, Predicate<SheetColumn> free) {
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
                .filter(free)
                .findFirst()
                .orElse(null);
    }

    private void declare(
            int index, Cells cells, List<SheetColumn> declared, Map<String, Integer> refused, @Nullable String misfit) {
        boolean empty = sheet.rows().stream().allMatch(row -> row.raw(index).isEmpty());
        String stem = stem(index);
        ValueType inferred = cells.infer(index);
        for (int number = 1; open.contains(index); number++) {
            String id = Slugs.numbered(stem, number);
            // Rules that refuse a text, as packs do for "type", may want one of a list of words.
            int refusals = refused.getOrDefault(id, 0);
            Optional<ValueType.Choice> words = refusals == 1 && inferred instanceof ValueType.Text
                    ? cells.widened(List.of(), index)
                    : Optional.empty();
            ValueType type = words.isPresent() ? words.get() : inferred;
            Attribute old = find(contents.subject(), id).orElse(null);
            if (isTaken(id, index)) {
                continue;
            }
            if (old != null) {
                // An earlier import may have renamed this column in the same way.
                if (!asked.contains(index)
                        && declared.contains(SheetColumn.of(old))
                        && cells.misfits(old.type(), index).isEmpty()) {
                    settle(index, SheetColumn.of(old));
                }
            } else if (empty) {
                leaveOut(index, "is empty");
                return;
            } else if (!isReserved(id) && (refusals == 0 || words.isPresent()) && !clashes(id, type)) {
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
                    : "\"" + stem + "\" is " + (isReserved(stem) || refused.containsKey(stem) ? "reserved" : "in use");
            findings.notice("Column " + sheet.label(index) + " was renamed \"" + id + "\", because " + why + ".");
        }
    }

    /** An underscore stays, since a header such as {@code move_cost} is an id already. */
    private String stem(int index) {
        String header = headers.get(index).toLowerCase(Locale.ROOT);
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

    private boolean isReserved(String id) {
        return contents.isRulesWord(id) || FormatKeys.isReserved(contents.subject(), id);
    }

    /** Rules read the attributes of pieces and cards, and of spaces and fortresses, by one name. */
    private boolean clashes(String id, ValueType type) {
        Subject twin = switch (contents) {
            case SPACES -> Subject.FORTRESSES;
            case CONNECTIONS, TABLES, SETUPS -> Subject.CONNECTIONS;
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

    /** The attributes whose list of words has to grow. */
    List<Attribute> widened() {
        return widened;
    }

    /** The column with that role, or -1, where every row has an empty cell. */
    int index(ColumnRole role) {
        return columns.indexOf(SheetColumn.of(role));
    }

    /** Whether the column holds ids or names, however much they look like numbers. */
    boolean holdsWords(int index) {
        return !open.contains(index)
                && !List.of(ColumnRole.X, ColumnRole.Y, ColumnRole.COUNT, ColumnRole.SIZE, ColumnRole.ATTRIBUTE)
                        .contains(columns.get(index).role());
    }
}
