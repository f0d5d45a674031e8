package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.check.UsedFiles;
import liege.load.Loaded;
import liege.model.Problem;
import liege.table.LookCheck;
import liege.yaml.ModuleFiles;
import liege.yaml.PackedWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "pack", description = "Makes one file to give to players.")
@SuppressWarnings("NullAway.Init")
final class PackCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MODULE", description = "The module to pack. It must pass the check.")
    Path module;

    @Option(names = "--out", required = true, paramLabel = "FILE.liege", description = "The file to write.")
    Path out;

    @Option(names = "--without-base", description = "Packs an add-on alone, for players who have its base.")
    boolean withoutBase;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Loaded loaded = Loaded.from(module);
        loaded.problems().forEach(err::println);
        if (loaded.problems().stream().anyMatch(Problem::isError)) {
            throw new IOException(module + " has errors, so it was not packed");
        }
        new LookCheck().problems(loaded.module(), loaded.files()).forEach(err::println);
        ModuleFiles used = UsedFiles.of(loaded.files());
        PackedWriter whole = new PackedWriter(used);
        PackedWriter packing = withoutBase ? whole.withoutBase() : whole;
        packing.write(out);
        loaded.files().paths().stream()
                .filter(path -> !used.has(path) && !(withoutBase && path.startsWith(ModuleFiles.BASE)))
                .forEach(path -> err.println("Left out, since the module does not use it: " + path));
        err.println("Packed " + ModuleSummary.count(packing.size(), "file") + " in " + out + ".");
        if (packing.size() > whole.withoutBase().size()) {
            err.println((packing.size() - whole.withoutBase().size())
                    + " of them are its base's, which may be somebody else's work. --without-base leaves them out.");
        }
        return 0;
    }
}
