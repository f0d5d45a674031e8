package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import liege.publish.Edition;
import liege.publish.Paper;
import liege.publish.PrintScale;
import liege.publish.RulesExport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "rules", description = "Writes the rulebook and a player's aid, from the rules as they are set.")
@SuppressWarnings("NullAway.Init")
final class ExportRulesCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    ModuleVersionOptions choice;

    @Option(names = "--out", required = true, paramLabel = "FILE.md|.html|.pdf", description = "The file to write.")
    Path out;

    @Option(names = "--paper", paramLabel = "a4|letter", description = "The paper of a PDF; A4 by default.")
    String paper = "a4";

    @Override
    public Integer call() throws IOException {
        ((Liege) spec.root().userObject()).screen().forgo();
        String name = out.toString().toLowerCase(Locale.ROOT);
        if (RulesExport.ENDINGS.stream().noneMatch(name::endsWith)) {
            throw new ParameterException(spec.commandLine(), "--out names a file that ends in .md, .html or .pdf");
        }
        Paper size = PrintCommand.named(spec, "paper", paper, Paper.values());
        Edition edition = choice.edition(PrintScale.USUAL);
        RulesExport.write(edition, size, out);
        spec.commandLine().getOut().println(out);
        choice.tellWarnings(edition);
        return 0;
    }
}
