package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.model.Module;
import liege.sheet.SheetExport;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.yaml.ModuleFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "csv", description = "Writes spaces, connections, pieces or cards for a spreadsheet.")
@SuppressWarnings("NullAway.Init")
final class ExportCsvCommand implements Callable<Integer> {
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
            description = "The file to write: .csv, or .tsv for tabs.")
    Path out;

    @Override
    public Integer call() throws IOException {
        SheetKind contents = table.contents();
        Module read = ErrorFreeModule.read(
                ModuleFiles.open(module), spec.commandLine().getErr());
        String id = SheetOptions.existing(spec, contents.holder(), table.id, contents.holders(read));
        SheetExport.write(SheetExport.rows(read, new SheetTarget(contents, id)), out);
        return 0;
    }
}
