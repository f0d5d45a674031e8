package liege.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;

/** Writes a map's spaces or connections, a roster or a deck as a table that imports again without changing anything. */
public final class SheetExport {
    private SheetExport() {}

    /** The headers, then a row for each thing, grids expanded and defaults filled in. */
    public static List<List<String>> rows(Module module, SheetTarget target) {
        List<SheetColumn> columns = new ArrayList<>(SheetColumn.all(module, target.contents()));
        List<Function<SheetColumn, String>> things = new ArrayList<>();
        if (target.contents() == SheetKind.SPACES) {
            List<Space> spaces = target.map(module).map(GameMap::spaces).orElse(List.of());
            spaces.forEach(space -> things.add(column -> cell(space, column)));
            if (spaces.stream().allMatch(space -> space.fortress() == null)) {
                columns.removeIf(column -> column.role() == ColumnRole.FORTRESS || column.isOfFortress());
            }
        } else if (target.contents() == SheetKind.CONNECTIONS) {
            List<Connection> ways = target.map(module).map(GameMap::connections).orElse(List.of());
            ways.forEach(way -> things.add(column -> cell(way, column)));
            if (ways.stream().noneMatch(Connection::oneWay)) {
                columns.remove(SheetColumn.of(ColumnRole.ONE_WAY));
            }
        } else {
            target.kinds(module).forEach(kind -> things.add(column -> cell(kind, column)));
        }
        return Stream.concat(Stream.<Function<SheetColumn, String>>of(SheetColumn::header), things.stream())
                .map(thing -> columns.stream().map(thing).toList())
                .toList();
    }

    /**
     * Writes rows as UTF-8, with tabs if the file ends in {@code .tsv}. Letters beyond ASCII bring a byte-order mark,
     * without which Excel garbles them. A file that is not a table is never replaced.
     */
    public static void write(List<List<String>> rows, Path file) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                String start = TextFile.decode(in.readNBytes(64)).text();
                boolean table = name.endsWith(".csv")
                        || name.endsWith(".tsv")
                        || start.isEmpty()
                        || start.matches("(?s)(id|from)[,\t].*");
                if (!table) {
                    throw new IOException(file + " exists and is not a CSV file, so it was left alone");
                }
            }
        }
        String text = DelimitedText.text(rows, name.endsWith(".tsv") ? '\t' : ',');
        String mark = text.chars().allMatch(c -> c < 0x80) ? "" : "\uFEFF";
        SafeWrite.file(file, (mark + text).getBytes(StandardCharsets.UTF_8));
    }

    /** A hexagon's centre has more digits than a spreadsheet keeps. */
    static Point position(Space space) {
        return new Point(
                Math.rint(space.at().x() * 1e6) / 1e6 + 0.0,
                Math.rint(space.at().y() * 1e6) / 1e6 + 0.0);
    }

    private static String cell(Space space, SheetColumn column) {
        if (column.isOfFortress()) {
            return space.fortress() == null
                    ? ""
                    : attribute(column, space.fortress().attributes());
        }
        return switch (column.role()) {
            case ID -> space.id();
            case NAME -> space.name();
            case X -> NumberFormats.text(position(space).x());
            case Y -> NumberFormats.text(position(space).y());
            case TERRAIN -> Objects.toString(space.terrain(), "");
            case REGION -> Objects.toString(space.region(), "");
            case FORTRESS -> String.valueOf(space.fortress() != null);
            default -> attribute(column, space.attributes());
        };
    }

    private static String cell(Connection way, SheetColumn column) {
        return switch (column.role()) {
            case FROM -> way.from();
            case TO -> way.to();
            case KIND -> way.kind();
            case ONE_WAY -> String.valueOf(way.oneWay());
            default -> attribute(column, way.attributes());
        };
    }

    private static String cell(Kind kind, SheetColumn column) {
        return switch (column.role()) {
            case ID -> kind.id();
            case NAME -> kind.name();
            case COUNT -> String.valueOf(kind.count());
            default -> attribute(column, kind.attributes());
        };
    }

    private static String attribute(SheetColumn column, Map<String, Object> values) {
        Attribute attribute = Objects.requireNonNull(column.attribute());
        return Cells.text(attribute, values.get(attribute.id()));
    }
}
