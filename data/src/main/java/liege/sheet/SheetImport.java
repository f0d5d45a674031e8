package liege.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.model.Attribute;
import liege.model.Module;
import liege.model.ValueType;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;

/** Works out the texts that add sheets' rows to a module. They are offered only if those rows bring no error. */
public final class SheetImport {
    private static final int MOST_TRIES = 5;

    /**
     * A sheet and where it goes.
     *
     * @param chosen the columns that are not matched by their headers, by their index
     */
    public record Job(Sheet sheet, SheetTarget target, Map<Integer, SheetColumn> chosen) {
        private static final Set<String> LEFT_OUT = Set.of("", "-", "skip", "skipped", "none", "ignore");

        /** With some headers read as others. A column that is sent to one of the module's own has to fit it. */
        public static Job of(Module module, Sheet sheet, SheetTarget target, Map<String, String> redirected) {
            List<String> headers = new ArrayList<>(sheet.headers());
            Map<Integer, SheetColumn> chosen = new HashMap<>();
            redirected.forEach((header, wanted) -> sheet.column(header)
                    .ifPresent(i -> Stream.concat(
                                    Stream.of(SheetColumn.SKIPPED).filter(unused -> LEFT_OUT.contains(wanted)),
                                    SheetColumn.all(module, target.contents()).stream()
                                            .filter(column ->
                                                    Slugs.of(column.header()).equals(Slugs.of(wanted))))
                            .findFirst()
                            .ifPresentOrElse(column -> chosen.put(i, column), () -> headers.set(i, wanted))));
            return new Job(sheet.headed(headers), target, chosen);
        }
    }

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

    public ImportPlan plan(Sheet sheet, SheetTarget target, Map<Integer, SheetColumn> chosen) throws IOException {
        return plan(List.of(new Job(sheet, target, chosen))).get(0);
    }

    /** Imports sheets in turn, all or none. A later plan's text for a file takes in the earlier ones'. */
    public List<ImportPlan> plan(List<Job> jobs) throws IOException {
        Map<String, Integer> refused = new HashMap<>();
        for (int tries = 1; ; tries++) {
            Map<String, Integer> known = Map.copyOf(refused);
            List<SheetEdit> edits = attempt(jobs, refused);
            if (refused.equals(known) || tries == MOST_TRIES) {
                boolean possible =
                        edits.stream().allMatch(edit -> edit.findings().faults().isEmpty());
                return edits.stream().map(edit -> edit.plan(possible)).toList();
            }
        }
    }

    private List<SheetEdit> attempt(List<Job> jobs, Map<String, Integer> refused) throws IOException {
        Map<ValueType.Target, Map<String, String>> arriving = new EnumMap<>(ValueType.Target.class);
        List<SheetEdit> edits = new ArrayList<>();
        for (Job job : jobs) {
            edits.add(new SheetEdit(files, module(), job));
            edits.get(edits.size() - 1).announce(arriving);
        }
        ModuleFiles after = files;
        Module current = module();
        boolean changed = false;
        boolean stale = false;
        for (int i = 0; i < edits.size(); i++) {
            current = stale ? ModuleReader.read(after).module() : current;
            SheetEdit edit = changed ? new SheetEdit(after, current, jobs.get(i)) : edits.get(i);
            edits.set(i, edit);
            edit.work(arriving, refused);
            stale = !edit.texts().isEmpty();
            changed |= stale;
            after = after.with(bytes(edit.texts()));
        }
        if (changed && edits.stream().allMatch(edit -> edit.findings().faults().isEmpty())) {
            ImportedProblems problems = new ImportedProblems(before, check.apply(after));
            problems.tell(after, edits);
            List<Attribute> fresh =
                    edits.stream().flatMap(edit -> edit.fresh().stream()).toList();
            if (problems.hasErrors() && !fresh.isEmpty() && isRefused(fresh)) {
                for (Attribute attribute : fresh) {
                    if (fresh.size() == 1 || isRefused(List.of(attribute))) {
                        refused.merge(attribute.id(), 1, Integer::sum);
                    }
                }
            }
        }
        return edits;
    }

    /** A pack or a rule may have a use of its own for a name, which only trying it shows. */
    private boolean isRefused(List<Attribute> attributes) throws IOException {
        ModuleFiles alone = files.with(bytes(Map.of(ModuleFiles.MANIFEST, SheetEdit.declared(files, attributes))));
        return new ImportedProblems(before, check.apply(alone)).blames(attributes);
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
}
