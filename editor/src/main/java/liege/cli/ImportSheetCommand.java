package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.load.Loaded;
import liege.model.Module;
import liege.sheet.ImportPlan;
import liege.sheet.Sheet;
import liege.sheet.SheetImport;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.sheet.TabNames;
import liege.sheet.Workbook;
import liege.yaml.FolderSave;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "sheet", aliases = "csv", description = "Adds and updates a module's tables from a spreadsheet.")
@SuppressWarnings("NullAway.Init")
final class ImportSheetCommand implements Callable<Integer> {
    private static final int MOST_FAULTS = 50;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "An .xlsx, .ods, .csv or .tsv file.")
    Path file;

    @Option(names = "--into", required = true, paramLabel = "MODULE", description = "The module's folder.")
    Path module;

    @Mixin
    SheetOptions table;

    @Option(names = "--sheet", paramLabel = "NAME", description = "The tab to read; with --as, the first by default.")
    @Nullable
    String tabName;

    @Mixin
    ColumnOptions columns;

    @Option(names = "--encoding", paramLabel = "NAME", description = "That of a CSV file, such as windows-1251.")
    @Nullable
    String encoding;

    @Override
    public Integer call() throws IOException {
        if (Files.isRegularFile(module)) {
            throw new IOException(module + " is not a folder; a packed module has to be unpacked first");
        }
        Workbook book = Workbook.read(file, charset());
        SheetKind contents = table.contents(book.hasTabs()).orElse(null);
        ModuleFiles files = ModuleFiles.open(module);
        FolderSave folder = new FolderSave(module);
        if (folder.recover()) {
            files = ModuleFiles.open(module);
        }
        PrintWriter out = spec.commandLine().getOut();
        if (book.guessed() != null) {
            out.println("The file is not Unicode, and was read as " + book.guessed()
                    + ". If letters are wrong, name another with --encoding.");
        }
        SheetImport importing = new SheetImport(files, each -> Loaded.from(each).reading());
        Map<SheetTarget, Workbook.Tab> tabs =
                contents == null ? all(book, importing.module()) : one(book, importing.module(), contents);
        Map<SheetTarget, Sheet> sheets = new LinkedHashMap<>();
        for (Map.Entry<SheetTarget, Workbook.Tab> tab : tabs.entrySet()) {
            sheets.put(tab.getKey(), read(tab.getValue(), tab.getKey().contents()));
        }
        columns.check(sheets.values());
        List<SheetTarget> targets = List.copyOf(tabs.keySet());
        List<ImportPlan> plans = importing.plan(sheets.entrySet().stream()
                .map(sheet -> SheetImport.Job.of(importing.module(), sheet.getValue(), sheet.getKey(), columns.targets))
                .toList());
        if (contents != null && plans.get(0).count(ImportPlan.Effect.ADDED) > 0) {
            requireHolder(importing.module(), contents, tab(book));
        }
        if (refuse(List.copyOf(tabs.values()), plans)) {
            return 1;
        }
        List<FolderSave.Change> changes = new ArrayList<>();
        for (Map.Entry<String, byte[]> text :
                importing.bytes(ImportPlan.texts(plans)).entrySet()) {
            changes.add(new FolderSave.Change(
                    text.getKey(), files.has(text.getKey()) ? files.read(text.getKey()) : null, text.getValue()));
        }
        if (!changes.isEmpty()) {
            folder.save(changes, Set.of());
        }
        for (int i = 0; i < plans.size(); i++) {
            ImportPlan plan = plans.get(i);
            String tab = contents == null ? TabNames.of(targets.get(i)) + ": " : "";
            plan.notices().forEach(notice -> out.println(tab + notice));
            out.println(tab + targets.get(i).path(importing.module()) + ": " + plan.count(ImportPlan.Effect.ADDED)
                    + " added, "
                    + plan.count(ImportPlan.Effect.CHANGED) + " changed, " + plan.count(ImportPlan.Effect.SAME)
                    + " unchanged.");
        }
        return 0;
    }

    private @Nullable Charset charset() {
        try {
            return encoding == null ? null : Charset.forName(encoding);
        } catch (IllegalArgumentException unknown) {
            throw new ParameterException(
                    spec.commandLine(),
                    "no encoding \"" + encoding + "\"; use one such as windows-1250, windows-1251 or Shift_JIS");
        }
    }

    private Workbook.Tab tab(Workbook book) {
        String name = tabName;
        return name == null || !book.hasTabs()
                ? book.tabs().get(0)
                : book.tab(name)
                        .orElseThrow(() -> new ParameterException(
                                spec.commandLine(),
                                FailureMessages.unknown(
                                        "tab",
                                        name,
                                        book.tabs().stream()
                                                .map(Workbook.Tab::name)
                                                .toList())));
    }

    private Map<SheetTarget, Workbook.Tab> all(Workbook book, Module into) throws IOException {
        List<Workbook.Tab> offered = tabName == null ? book.tabs() : List.of(tab(book));
        Map<SheetTarget, Workbook.Tab> tabs = TabNames.match(into, offered);
        if (tabs.isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "no tab is named as an export names it, such as \"cards main\"; say what the rows are with --as");
        }
        Set<String> taken = tabs.values().stream().map(Workbook.Tab::name).collect(Collectors.toSet());
        offered.stream()
                .filter(tab -> !taken.contains(tab.name()))
                .forEach(tab -> spec.commandLine()
                        .getOut()
                        .println("The tab \"" + tab.name() + "\" was left out. To import it, use --sheet and --as."));
        return tabs;
    }

    private Map<SheetTarget, Workbook.Tab> one(Workbook book, Module into, SheetKind contents) {
        Workbook.Tab tab = tab(book);
        SheetTarget target = named(into, contents, tab)
                .or(() -> contents.holders(into).stream().findFirst().map(id -> new SheetTarget(contents, id)))
                .orElseGet(() -> SheetTarget.after(contents, String.valueOf(file.getFileName())));
        if (!target.hasValidId()) {
            throw new ParameterException(spec.commandLine(), "--id takes up to 80 letters, digits, - and _");
        }
        return Map.of(target, tab);
    }

    /** The one that the call or the tab names. */
    private Optional<SheetTarget> named(Module into, SheetKind contents, Workbook.Tab tab) {
        return table.id != null
                ? Optional.of(new SheetTarget(contents, table.id))
                : TabNames.target(into, tab.name()).filter(target -> target.contents() == contents);
    }

    private void requireHolder(Module into, SheetKind contents, Workbook.Tab tab) {
        List<String> holders = contents.holders(into);
        if (holders.size() > 1 && named(into, contents, tab).isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "say with --id which " + contents.holder() + " gets the new rows: " + String.join(", ", holders)
                            + " or a new one");
        }
    }

    private String place(Workbook.Tab tab) {
        return file + (tab.name().isEmpty() ? "" : ", tab \"" + tab.name() + "\"") + ": ";
    }

    private Sheet read(Workbook.Tab tab, SheetKind contents) throws IOException {
        try {
            return tab.sheet(contents);
        } catch (IOException e) {
            throw new IOException(place(tab) + e.getMessage(), e);
        }
    }

    /** Lists the faults, and says whether there are any. */
    private boolean refuse(List<Workbook.Tab> tabs, List<ImportPlan> plans) {
        List<String> faults = IntStream.range(0, plans.size())
                .boxed()
                .flatMap(i -> plans.get(i).faults().stream().map(fault -> place(tabs.get(i)) + fault.message()))
                .toList();
        PrintWriter err = spec.commandLine().getErr();
        faults.stream().limit(MOST_FAULTS).forEach(err::println);
        if (!faults.isEmpty()) {
            err.println((faults.size() > MOST_FAULTS ? "There are " + (faults.size() - MOST_FAULTS) + " more. " : "")
                    + "Nothing was imported.");
        }
        return !faults.isEmpty();
    }
}
