package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import liege.model.Module;
import liege.sheet.ExportedTab;
import liege.sheet.SheetExport;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.sheet.WorkbookWriter;
import liege.yaml.ModuleFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "sheet", aliases = "csv", description = "Writes a module's tables for a spreadsheet.")
@SuppressWarnings("NullAway.Init")
final class ExportSheetCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MODULE", description = "The module to read.")
    Path module;

    @Mixin
    SheetOptions table;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The file to write: .xlsx, .ods, .csv or .tsv.")
    Path out;

    @Override
    public Integer call() throws IOException {
        SheetKind contents = table.contents(WorkbookWriter.takesTabs(out)).orElse(null);
        ModuleFiles files = ModuleFiles.open(module);
        Module read = ErrorFreeModule.read(files, spec.commandLine().getErr());
        List<ExportedTab> tabs = contents == null
                ? SheetExport.tabs(files, read)
                : List.of(SheetExport.tab(
                        files,
                        read,
                        new SheetTarget(
                                contents,
                                SheetOptions.existing(spec, contents.holder(), table.id, contents.holders(read)))));
        WorkbookWriter.write(read, tabs, out);
        return 0;
    }
}
