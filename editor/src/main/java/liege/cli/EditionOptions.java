package liege.cli;

import java.io.IOException;
import liege.publish.Edition;
import liege.publish.PrintScale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Those options, and the scale at which the module is drawn. */
final class EditionOptions extends ModuleVersionOptions {
    @Option(
            names = "--units-per-inch",
            paramLabel = "N",
            description = "The scale of maps and counters; 96 by default.")
    double unitsPerInch = PrintScale.USUAL.unitsPerInch();

    @Option(names = "--card-width", paramLabel = "MM", description = "The shorter side of every card.")
    @Nullable
    Double cardWidth;

    Edition edition() throws IOException {
        within("--units-per-inch", unitsPerInch, PrintScale.FEWEST_UNITS, PrintScale.MOST_UNITS);
        if (cardWidth != null) {
            within("--card-width", cardWidth, PrintScale.NARROWEST_CARD, PrintScale.WIDEST_CARD);
        }
        return edition(new PrintScale(unitsPerInch, cardWidth));
    }

    void within(String option, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            throw new ParameterException(spec.commandLine(), option + " is from " + least + " to " + most);
        }
    }
}
