package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import liege.publish.Edition;
import liege.publish.TtsSave;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "tts", description = "Writes a saved game for Tabletop Simulator, with its pictures.")
@SuppressWarnings("NullAway.Init")
final class ExportTtsCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    EditionOptions choice;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write into.")
    Path out;

    @Option(
            names = "--url",
            paramLabel = "ADDRESS",
            description = "Where you will put the folder on the web, for other players to load.")
    @Nullable
    String address;

    @Override
    public Integer call() throws IOException {
        ((Liege) spec.root().userObject()).screen().forgo();
        if (address != null && !TtsSave.isWebAddress(address)) {
            throw new ParameterException(
                    spec.commandLine(), "--url is an address that starts with https:// or http://");
        }
        Edition edition = choice.edition();
        spec.commandLine().getOut().println(TtsSave.write(edition, out, address));
        choice.tellWarnings(edition);
        return 0;
    }
}
