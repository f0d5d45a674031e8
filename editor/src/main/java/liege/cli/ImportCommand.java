package liege.cli;

import picocli.CommandLine.Command;

@Command(
        name = "import",
        description = "Brings work from another program into a module.",
        synopsisSubcommandLabel = "FORMAT",
        subcommands = {
            ImportSheetCommand.class,
            ImportVassalCommand.class,
        })
final class ImportCommand {}
