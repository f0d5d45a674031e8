package liege.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import liege.sheet.SheetKind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say which of a module's tables is meant. */
@SuppressWarnings("NullAway.Init")
final class SheetOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    private static final String KINDS = "spaces, connections, pieces, cards, tables or setups";

    @Option(names = "--as", paramLabel = "KIND", description = KINDS + "; without it, a workbook of them all.")
    @Nullable
    String kind;

    @Option(
            names = "--id",
            paramLabel = "ID",
            description = "The map, roster, deck, table or scenario; the first by default.")
    @Nullable
    String id;

    /** Nothing for a whole workbook, which a CSV file cannot be. */
    Optional<SheetKind> contents(boolean workbook) {
        if (kind == null && workbook && id == null) {
            return Optional.empty();
        }
        return Optional.of(Stream.of(SheetKind.values())
                .filter(each -> each.word().equalsIgnoreCase(kind))
                .findFirst()
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(), (kind == null ? "say what the rows are: " : "") + "--as takes " + KINDS)));
    }

    /** The id that was given, which must be known, or else the first, with a word about the others. */
    static String existing(CommandSpec spec, String noun, @Nullable String id, List<String> known) throws IOException {
        if (id != null && !known.contains(id)) {
            throw new ParameterException(spec.commandLine(), FailureMessages.unknown(noun, id, known));
        }
        if (known.isEmpty()) {
            throw new IOException("the module has no " + noun);
        }
        if (id == null && known.size() > 1) {
            spec.commandLine()
                    .getErr()
                    .println("liege: this is the " + noun + " " + known.get(0) + "; --id chooses among "
                            + String.join(", ", known));
        }
        return id == null ? known.get(0) : id;
    }
}
