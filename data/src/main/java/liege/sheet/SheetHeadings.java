package liege.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.yaml.Limits;

/** Finds the headers among a tab's rows. They may take two rows, as where "Reduced" stands over "Strength" and "Move". */
record SheetHeadings(SheetKind contents, char separator) {
    static final int LOOKED_AT = 200;
    static final int WIDEST = 300;

    private static final Pattern RULE = Pattern.compile("'?[-=_*~`]{3,}");

    Sheet sheet(List<List<String>> all) throws IOException {
        int first =
                find(all.subList(0, Math.min(all.size(), LOOKED_AT))).orElseThrow(() -> new IOException("it is empty"));
        int last = first + 1 < all.size() && continues(all.get(first), all.get(first + 1)) ? first + 1 : first;
        List<Sheet.Row> rows = IntStream.range(last + 1, all.size())
                .filter(i -> !isRule(all.get(i))
                        && !all.get(i).equals(all.get(first))
                        && !all.get(i).equals(all.get(last)))
                .mapToObj(i -> new Sheet.Row(i + 1, all.get(i)))
                .toList();
        if (rows.size() > Limits.PIECES + Limits.SPACES) {
            throw new IOException(
                    "it has " + rows.size() + " rows, and the limit is " + (Limits.PIECES + Limits.SPACES));
        }
        // Spreadsheets save empty columns for as far as somebody once formatted a cell.
        int used = Stream.concat(
                        Stream.of(all.get(first), all.get(last)), rows.stream().map(Sheet.Row::cells))
                .mapToInt(Sheet::reach)
                .max()
                .orElse(0);
        // In a text, a row that is longer than the headers has a separator too many.
        int width = separator == Sheet.NO_SEPARATOR
                ? used
                : Math.min(used, all.get(last).size());
        if (width > WIDEST) {
            throw new IOException("it has " + width + " columns, and the limit is " + WIDEST);
        }
        List<String> above = last > 0 ? all.get(last - 1) : List.of();
        boolean title = first == last && Sheet.reach(above) <= Sheet.start(all.get(last)) + 1;
        List<String> headers = joined(
                new Sheet.Row(last, title ? List.of() : above),
                new Sheet.Row(last + 1, all.get(last)),
                width,
                first < last);
        Sheet sheet = new Sheet(headers, last + 1, rows, separator, List.of());
        return contents == SheetKind.TABLES ? sheet : SideRows.without(sheet, contents);
    }

    /** Whether a row is empty, or a line that somebody drew with dashes or the like. */
    private static boolean isRule(List<String> row) {
        return row.stream()
                .allMatch(cell -> cell.isEmpty() || RULE.matcher(cell).matches());
    }

    /** The headers are the first row that names what it must and is not much narrower than the table, as a title is. */
    Optional<Integer> find(List<List<String>> rows) {
        int widest = rows.stream().mapToInt(Sheet::filled).max().orElse(0);
        IntPredicate names = i -> contents.isNamedBy(contents.rolesOf(rows.get(i)));
        IntPredicate wide = i -> Sheet.filled(rows.get(i)) * 2 > widest;
        return Stream.of(wide.and(names), names, wide)
                .flatMap(test ->
                        IntStream.range(0, rows.size()).filter(test).limit(1).boxed())
                .findFirst();
    }

    /** Whether the lower row names no thing, and has words under a header that spans several columns. */
    private boolean continues(List<String> upperCells, List<String> lowerCells) {
        Sheet.Row upper = new Sheet.Row(0, upperCells);
        Sheet.Row lower = new Sheet.Row(0, lowerCells);
        IntPredicate own = i -> !lower.raw(i).isEmpty() && !lower.raw(i).equals(upper.raw(i));
        List<String> untouched = IntStream.range(0, upperCells.size())
                .filter(own.negate())
                .mapToObj(upper::raw)
                .toList();
        return contents.isNamedBy(contents.rolesOf(untouched))
                && IntStream.range(0, lowerCells.size())
                        .filter(own)
                        .allMatch(i -> contents == SheetKind.TABLES
                                || lower.raw(i).chars().anyMatch(Character::isLetter))
                && IntStream.range(1, lowerCells.size())
                        .anyMatch(i -> own.test(i)
                                && own.test(i - 1)
                                && !upper.raw(i - 1).isEmpty()
                                && (upper.raw(i).isEmpty() || upper.raw(i).equals(upper.raw(i - 1))));
    }

    /** A heading above is part of a header where it names a face, or tells two headers apart. */
    private List<String> joined(Sheet.Row upper, Sheet.Row lower, int width, boolean both) {
        Map<String, Long> uses = IntStream.range(0, width)
                .mapToObj(i -> Slugs.of(lower.text(i)))
                .collect(Collectors.groupingBy(slug -> slug, Collectors.counting()));
        List<String> headers = new ArrayList<>();
        String group = "";
        for (int i = 0; i < width; i++) {
            String own = lower.text(i);
            boolean repeated = uses.getOrDefault(Slugs.of(own), 0L) > 1;
            // A text does not say how far a merged heading reaches.
            boolean reaches = separator != Sheet.NO_SEPARATOR && repeated;
            group = upper.text(i).isEmpty() && reaches ? group : upper.text(i);
            boolean needed = !group.isEmpty() && !group.equals(own) && (repeated || FaceColumns.isUsualFace(group));
            headers.add(own.isEmpty() ? (both ? upper.text(i) : "") : needed ? group + " " + own : own);
        }
        return List.copyOf(headers);
    }
}
