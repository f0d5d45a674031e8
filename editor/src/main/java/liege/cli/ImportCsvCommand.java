package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import liege.load.Loaded;
import liege.sheet.ImportPlan;
import liege.sheet.Sheet;
import liege.sheet.SheetImport;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.yaml.FolderSave;
import liege.yaml.ModuleFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "csv", description = "Adds and updates spaces, connections, pieces or cards from a spreadsheet.")
@SuppressWarnings("NullAway.Init")
final class ImportCsvCommand implements Callable<Integer> {
    private static final int MOST_FAULTS = 50;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The table, as a spreadsheet saves it.")
    Path file;

    @Option(names = "--into", required = true, paramLabel = "MODULE", description = "The module's folder.")
    Path module;

    @Mixin
    SheetOptions table;

    @Override
    public Integer call() throws IOException {
        SheetKind contents = table.contents();
        if (Files.isRegularFile(module)) {
            throw new IOException(module + " is not a folder; a packed module has to be unpacked first");
        }
        byte[] bytes = Sheet.bytes(file);
        ModuleFiles files = ModuleFiles.open(module);
        FolderSave folder = new FolderSave(module);
        if (folder.recover()) {
            files = ModuleFiles.open(module);
        }
        SheetImport importing = new SheetImport(files, each -> Loaded.from(each).reading());
        List<String> holders = contents.holders(importing.module());
        SheetTarget target = table.id == null && holders.isEmpty()
                ? SheetTarget.after(contents, String.valueOf(file.getFileName()))
                : new SheetTarget(contents, table.id == null ? holders.get(0) : table.id);
        if (!target.hasValidId()) {
            throw new ParameterException(spec.commandLine(), "--id takes up to 80 letters, digits, - and _");
        }
        ImportPlan result = importing.plan(read(bytes, contents), target, Map.of());
        if (table.id == null && holders.size() > 1 && result.count(ImportPlan.Effect.ADDED) > 0) {
            throw new ParameterException(
                    spec.commandLine(),
                    "say with --id which " + contents.holder() + " gets the new rows: " + String.join(", ", holders)
                            + " or a new one");
        }
        if (!result.faults().isEmpty()) {
            return refuse(result.faults());
        }
        List<FolderSave.Change> changes = new ArrayList<>();
        for (Map.Entry<String, byte[]> text : importing.bytes(result.texts()).entrySet()) {
            changes.add(new FolderSave.Change(
                    text.getKey(), files.has(text.getKey()) ? files.read(text.getKey()) : null, text.getValue()));
        }
        if (!changes.isEmpty()) {
            folder.save(changes, Set.of());
        }
        PrintWriter out = spec.commandLine().getOut();
        result.notices().forEach(out::println);
        out.println(target.path() + ": " + result.count(ImportPlan.Effect.ADDED) + " added, "
                + result.count(ImportPlan.Effect.CHANGED) + " changed, " + result.count(ImportPlan.Effect.SAME)
                + " unchanged.");
        return 0;
    }

    private Sheet read(byte[] bytes, SheetKind contents) throws IOException {
        try {
            return Sheet.read(bytes, contents);
        } catch (IOException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    private int refuse(List<ImportPlan.Fault> faults) {
        PrintWriter err = spec.commandLine().getErr();
        faults.stream().limit(MOST_FAULTS).forEach(fault -> err.println(file + ": " + fault.message()));
        err.println((faults.size() > MOST_FAULTS ? "There are " + (faults.size() - MOST_FAULTS) + " more. " : "")
                + "Nothing was imported.");
        return 1;
    }
}
