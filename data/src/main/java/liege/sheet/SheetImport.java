package liege.sheet;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import liege.check.Reading;
import liege.model.Attribute;
import liege.model.Module;
import liege.model.ValueType;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;
import liege.yaml.Uneditable;
import liege.yaml.YamlEditor;

/** Works out the texts that add a sheet's rows to a module. They are offered only if the module has no new error in them. */
public final class SheetImport {
    private static final int MOST_TRIES = 4;

    private final ModuleFiles files;
    private final Function<ModuleFiles, Reading> check;
    private final Reading before;

    /** The check reads a module and lists its problems, with those of its rules if the caller can. */
    public SheetImport(ModuleFiles files, Function<ModuleFiles, Reading> check) {
        this.files = files;
        this.check = check;
        before = check.apply(files);
    }

    /** The module as it is. */
    public Module module() {
        return before.module();
    }

    /** Columns are matched by their headers, but for those chosen, by their index. */
    public ImportPlan plan(Sheet sheet, SheetTarget target, Map<Integer, SheetColumn> chosen) throws IOException {
        Set<String> refused = new HashSet<>();
        int tries = 0;
        while (true) {
            int known = refused.size();
            ImportPlan result = attempt(sheet, target, chosen, refused);
            if (refused.size() == known || ++tries == MOST_TRIES) {
                return result;
            }
        }
    }

    private ImportPlan attempt(Sheet whole, SheetTarget target, Map<Integer, SheetColumn> chosen, Set<String> refused)
            throws IOException {
        Sheet sheet = whole.withoutTotals().orElse(whole);
        ImportFindings findings = new ImportFindings(sheet);
        if (sheet.rows().size() < whole.rows().size()) {
            findings.notice(
                    "Row " + whole.rows().get(sheet.rows().size()).number() + " adds up the others, and was left out.");
        }
        ColumnMatching matching = new ColumnMatching(module(), sheet, target.contents(), chosen, findings);
        boolean sound = isSound(sheet, target, matching, findings);
        Map<Integer, String> ids = sound ? ids(target, new RowIds(sheet, matching, findings)) : Map.of();
        NumberFormats numbers = new NumberFormats(sheet, column -> !matching.holdsWords(column));
        Cells cells = new Cells(module(), sheet, numbers, arriving(target.contents(), ids));
        matching.finish(cells, refused);
        numbers.doubts().forEach(findings::notice);
        Map<String, String> texts = new TreeMap<>();
        List<RowEntry> entries = List.of();
        if (sound) {
            TargetFile file = new TargetFile(files, target);
            MatchedRows rows = new MatchedRows(sheet, matching, cells, findings);
            entries = switch (target.contents()) {
                case SPACES -> new SpaceRows(target.map(module()).orElse(null), rows, file).entries(ids);
                case CONNECTIONS -> new ConnectionRows(target.map(module()).orElseThrow(), rows, file).entries();
                case PIECES, CARDS -> new KindRows(target.kinds(module()), rows, file).entries(ids);
            };
            if (findings.faults().isEmpty()) {
                write(target, file, matching.fresh(), texts, findings);
            }
        }
        if (!texts.isEmpty() && findings.faults().isEmpty()) {
            ModuleFiles after = files.with(bytes(texts));
            new ImportedProblems(before, check.apply(after), findings).tell(after, target, entries);
            for (Attribute attribute : findings.faults().isEmpty() ? List.<Attribute>of() : matching.fresh()) {
                // A pack or a rule may have a use of its own for the name, which only trying it shows.
                ModuleFiles alone =
                        files.with(bytes(Map.of(ModuleFiles.MANIFEST, declare(target.contents(), List.of(attribute)))));
                if (new ImportedProblems(before, check.apply(alone), findings).hasErrors()) {
                    refused.add(attribute.id());
                }
            }
        }
        return new ImportPlan(
                findings.faults().isEmpty() ? texts : Map.of(),
                matching.columns(),
                entries.stream().map(RowEntry::outcome).toList(),
                findings.notices(),
                findings.faults());
    }

    /** New texts as their files would hold them, each in its own encoding. */
    public Map<String, byte[]> bytes(Map<String, String> texts) throws IOException {
        Map<String, byte[]> bytes = new TreeMap<>();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            TextFile format = TextFile.decode(files.has(text.getKey()) ? files.read(text.getKey()) : new byte[0]);
            bytes.put(text.getKey(), format.encode(text.getValue()));
        }
        return bytes;
    }

    private boolean isSound(Sheet sheet, SheetTarget target, ColumnMatching matching, ImportFindings findings) {
        SheetKind contents = target.contents();
        List<String> holders = contents.holders(module());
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
        } else if (!contents.isNamedBy(
                matching.columns().stream().map(SheetColumn::role).toList())) {
            String needed = contents == SheetKind.CONNECTIONS
                    ? "the columns \"from\" and \"to\""
                    : "a column \"id\" or \"name\"";
            findings.fault(
                    sheet.headerRow(),
                    -1,
                    contents.word() + " need " + needed + ", and the headers are "
                            + ImportFindings.some(sheet.headers()));
        }
        boolean sound = findings.faults().isEmpty();
        for (Sheet.Row row : sound ? sheet.rows() : List.<Sheet.Row>of()) {
            if (Sheet.reach(row.cells()) > sheet.headers().size()) {
                findings.fault(
                        row,
                        sheet.headers().size(),
                        "this row has more cells than there are headers; put quotation marks around a cell that holds \""
                                + sheet.separator() + "\"");
            }
        }
        return sound;
    }

    private Map<Integer, String> ids(SheetTarget target, RowIds ids) {
        return switch (target.contents()) {
            case SPACES -> SpaceRows.ids(module(), target, ids);
            case CONNECTIONS -> Map.of();
            case PIECES, CARDS -> KindRows.ids(module(), target, ids);
        };
    }

    private static Map<ValueType.Target, List<String>> arriving(SheetKind contents, Map<Integer, String> ids) {
        ValueType.Target sort = switch (contents) {
            case SPACES, CONNECTIONS -> ValueType.Target.SPACE;
            case PIECES -> ValueType.Target.PIECE;
            case CARDS -> ValueType.Target.CARD;
        };
        return Map.of(sort, List.copyOf(ids.values()));
    }

    private void write(
            SheetTarget target,
            TargetFile file,
            List<Attribute> fresh,
            Map<String, String> texts,
            ImportFindings findings)
            throws IOException {
        String path = target.path();
        try {
            String edited = file.edited();
            if (!edited.equals(TargetFile.text(files, path))) {
                texts.put(path, edited);
            }
            path = ModuleFiles.MANIFEST;
            if (!fresh.isEmpty()) {
                texts.put(path, declare(target.contents(), fresh));
                findings.notice(fresh.stream()
                        .map(each -> each.id() + " (" + typeWord(each) + ")")
                        .collect(Collectors.joining(", ", "New attributes: ", ".")));
            }
        } catch (Uneditable e) {
            findings.fault(0, -1, path + " has to be mended first: " + e.getMessage());
        }
    }

    private String declare(SheetKind contents, List<Attribute> fresh) throws IOException {
        YamlEditor manifest = new YamlEditor(TargetFile.text(files, ModuleFiles.MANIFEST));
        fresh.forEach(each -> manifest.set(List.of("attributes", contents.word(), each.id()), typeWord(each)));
        return manifest.text();
    }

    private static String typeWord(Attribute attribute) {
        return attribute.type().equals(Cells.FLAG)
                ? "boolean"
                : attribute.type().equals(Cells.INTEGER) ? "integer" : "text";
    }
}
