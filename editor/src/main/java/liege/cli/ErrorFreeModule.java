package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.model.Module;
import liege.model.Problem;
import liege.yaml.ModuleFiles;

/** Reads a module for a command that would give a wrong answer if an error had cost it a part. */
final class ErrorFreeModule {
    private ErrorFreeModule() {}

    static Module read(ModuleFiles files, PrintWriter err) throws IOException {
        Reading reading = ModuleReader.read(files);
        if (reading.hasErrors()) {
            reading.problems().stream().filter(Problem::isError).forEach(err::println);
            throw new IOException(
                    files.origin().map(Path::toString).orElse("the module") + " has errors; mend them first");
        }
        return reading.module();
    }
}
