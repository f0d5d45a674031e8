package liege.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Kind;
import liege.model.Module;
import liege.model.ValueType;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import liege.yaml.YamlEditor;

/** The new texts that one sheet asks for, before the module is checked with them. */
final class SheetEdit {
    private final ModuleFiles files;
    private final Module module;
    private final Sheet sheet;
    private final SheetTarget target;
    private final ImportFindings findings;
    private final ColumnMatching matching;
    private final boolean sound;
    private final Map<Integer, String> ids;
    private final Map<String, String> texts = new TreeMap<>();
    private List<RowEntry> entries = List.of();

    /** Finds what each row is about. */
    SheetEdit(ModuleFiles files, Module module, SheetImport.Job job) {
        this.files = files;
        this.module = module;
        sheet = job.sheet();
        target = job.target();
        findings = new ImportFindings(sheet);
        sheet.notices().forEach(findings::notice);
        matching = new ColumnMatching(module, sheet, target.contents(), job.chosen(), findings);
        sound = isSound();
        RowIds rowIds = new RowIds(sheet, matching, findings);
        ids = !sound
                ? Map.of()
                : switch (target.contents()) {
                    case SPACES -> SpaceRows.ids(module, target, rowIds);
                    case PIECES, CARDS -> KindRows.ids(module, target, rowIds);
                    default -> Map.of();
                };
    }

    /** Adds the things that the rows describe: their names by id. */
    void announce(Map<ValueType.Target, Map<String, String>> arriving) {
        ValueType.Target sort = switch (target.contents()) {
            case PIECES -> ValueType.Target.PIECE;
            case CARDS -> ValueType.Target.CARD;
            default -> ValueType.Target.SPACE;
        };
        Map<String, String> names = arriving.computeIfAbsent(sort, unused -> new LinkedHashMap<>());
        int column = matching.index(ColumnRole.NAME);
        for (Sheet.Row row : sheet.rows()) {
            String id = ids.get(row.number());
            if (id != null) {
                names.put(id, row.text(column).isEmpty() ? id : row.text(column));
            }
        }
    }

    /** Reads the cells and writes the texts. The arguments are those of {@link Cells} and {@link ColumnMatching#finish}. */
    void work(Map<ValueType.Target, Map<String, String>> arriving, Map<String, Integer> refused) throws IOException {
        NumberFormats numbers = new NumberFormats(sheet, column -> !matching.holdsWords(column));
        Cells cells = new Cells(module, sheet, numbers, arriving);
        matching.finish(cells, refused);
        List<SheetColumn> columns = matching.columns();
        numbers.doubts().forEach((column, doubt) -> {
            if (columns.get(column).isNumeric()) {
                findings.notice(doubt);
            }
        });
        if (!sound) {
            return;
        }
        sheet.rows().forEach(row -> findSpoilt(row, columns));
        TargetFile file = new TargetFile(files, module, target);
        MatchedRows rows = new MatchedRows(sheet, matching, cells, findings);
        entries = switch (target.contents()) {
            case SPACES -> new SpaceRows(target.map(module).orElse(null), rows, file).entries(ids);
            case CONNECTIONS -> new ConnectionRows(target.map(module).orElseThrow(), rows, file).entries();
            case PIECES, CARDS ->
                new KindRows(
                                target.kinds(module),
                                rows,
                                file,
                                new KindFaceCells(module, files, target.contents(), rows, file))
                        .entries(ids);
            case TABLES -> new ResultTableRows(module, target, sheet, file, findings).entries();
            case SETUPS -> new SetupRows(module, target, rows, file).entries();
        };
        if (findings.faults().isEmpty()) {
            write(file);
        }
    }

    private boolean isSound() {
        SheetKind contents = target.contents();
        List<String> holders = contents.holders(module);
        Optional<String> twin =
                holders.stream().filter(id -> id.equalsIgnoreCase(target.id())).findFirst();
        if (!target.hasValidId()) {
            findings.fault(0, -1, "\"" + target.id() + "\" is not an id, which is up to 80 letters, digits, - and _");
        } else if (!holders.contains(target.id()) && twin.isPresent()) {
            findings.fault(
                    0,
                    -1,
                    "no " + contents.holder() + " \"" + target.id() + "\"; did you mean \"" + twin.get() + "\"?");
        } else if (contents == SheetKind.CONNECTIONS && !holders.contains(target.id())) {
            findings.fault(0, -1, "there is no map \"" + target.id() + "\" yet; import its spaces first");
        } else if (contents == SheetKind.TABLES) {
            return true;
        } else if (!contents.isNamedBy(
                matching.columns().stream().map(SheetColumn::role).toList())) {
            findings.fault(
                    sheet.headerRow(),
                    -1,
                    contents.word() + " need " + contents.needs() + ", and the headers are "
                            + ImportFindings.some(sheet.headers()));
        }
        boolean named = findings.faults().isEmpty();
        for (Sheet.Row row : named ? sheet.rows() : List.<Sheet.Row>of()) {
            if (Sheet.reach(row.cells()) > sheet.headers().size()) {
                findings.fault(
                        row,
                        sheet.headers().size(),
                        "this row has more cells than there are headers; put quotation marks around a cell that holds \""
                                + sheet.separator() + "\"");
            }
        }
        return named;
    }

    /** Names the cells that no longer hold what somebody meant. */
    private void findSpoilt(Sheet.Row row, List<SheetColumn> columns) {
        for (int i = 0; i < columns.size(); i++) {
            String cell = columns.get(i).equals(SheetColumn.SKIPPED) ? "" : row.raw(i);
            if (cell.equals(CellCollector.NO_VALUE)) {
                findings.fault(row, i, "this formula has no value yet; open the file in your spreadsheet and save it");
            } else if (DelimitedText.isError(cell)) {
                findings.fault(row, i, "\"" + cell + "\" is a spreadsheet's error; mend the cell there");
            } else if (cell.indexOf('\uFFFD') >= 0) {
                findings.fault(row, i, "\"" + cell + "\" has a letter that cannot be read; save the file as UTF-8");
            }
        }
    }

    private void write(TargetFile file) throws IOException {
        String path = path();
        try {
            String edited = file.edited();
            if (!edited.equals(TargetFile.text(files, path))) {
                texts.put(path, edited);
            }
            path = ModuleFiles.MANIFEST;
            if (!fresh().isEmpty() || !matching.widened().isEmpty()) {
                texts.put(
                        path,
                        declared(
                                files,
                                Stream.concat(fresh().stream(), matching.widened().stream())
                                        .toList()));
            }
            if (!fresh().isEmpty()) {
                findings.notice(fresh().stream()
                        .map(each -> each.id() + " ("
                                + (type(each) instanceof List<?> words ? ImportFindings.some(words) : type(each)) + ")")
                        .collect(Collectors.joining(", ", "New attributes: ", ".")));
            }
        } catch (Uneditable e) {
            findings.fault(0, -1, path + " has to be mended first: " + e.getMessage());
        }
    }

    /** A module's manifest with attributes declared, or given their new types. */
    static String declared(ModuleFiles files, List<Attribute> attributes) throws IOException {
        YamlEditor manifest = new YamlEditor(TargetFile.text(files, ModuleFiles.MANIFEST));
        for (Attribute each : attributes) {
            List<String> path =
                    new ArrayList<>(List.of("attributes", each.subject().name().toLowerCase(Locale.ROOT), each.id()));
            if (manifest.get(path) instanceof Map
                    || (!manifest.has(path) && each.type() instanceof ValueType.Choice && each.fallback() != null)) {
                path.add("type");
            }
            manifest.set(path, type(each));
        }
        return manifest.text();
    }

    private static Object type(Attribute attribute) {
        if (attribute.type() instanceof ValueType.Choice choice) {
            return choice.words();
        }
        return attribute.type().equals(Cells.FLAG)
                ? "boolean"
                : attribute.type().equals(Cells.INTEGER) ? "integer" : "text";
    }

    String path() {
        return target.path(module);
    }

    SheetTarget target() {
        return target;
    }

    ImportFindings findings() {
        return findings;
    }

    List<RowEntry> entries() {
        return entries;
    }

    List<Attribute> fresh() {
        return matching.fresh();
    }

    Map<String, String> texts() {
        return texts;
    }

    /** With its texts, if the whole import can be made. */
    ImportPlan plan(boolean possible) {
        Set<String> met = Set.copyOf(ids.values());
        return new ImportPlan(
                possible ? texts : Map.of(),
                matching.columns(),
                entries.stream().map(RowEntry::outcome).toList(),
                findings.notices(),
                findings.faults(),
                target.kinds(module).stream()
                        .map(Kind::id)
                        .filter(id -> !met.contains(id))
                        .toList());
    }
}
