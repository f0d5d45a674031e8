package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.editor.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "edit", description = "Opens a module in the editor.")
@SuppressWarnings("NullAway.Init")
final class EditCommand implements Callable<Integer> {
    @ParentCommand
    Liege liege;

    @Parameters(paramLabel = "MODULE", description = "The module to edit. It may have errors.")
    Path module;

    @Override
    public Integer call() throws IOException {
        liege.screen().require();
        Workbench.edit(module, Liege.samples());
        return 0;
    }
}
