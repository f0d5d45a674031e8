package liege.cli;

import picocli.CommandLine.Command;

@Command(
        name = "export",
        description = "Writes a part of a module for another program.",
        synopsisSubcommandLabel = "FORMAT",
        subcommands = {
            ExportSheetCommand.class,
            ExportGraphCommand.class,
            ExportRulesCommand.class,
            ExportTtsCommand.class,
        })
final class ExportCommand {}
