package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.Point;
import liege.publish.Edition;
import liege.publish.KitPart;
import liege.publish.Paper;
import liege.publish.PictureExport;
import liege.publish.PrintKit;
import liege.publish.PrintOrder;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "print", description = "Makes a print-and-play kit: one PDF, or single pictures.", sortOptions = false)
@SuppressWarnings("NullAway.Init")
final class PrintCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @ParentCommand
    Liege liege;

    @Option(names = "--out", paramLabel = "FILE.pdf", description = "The kit to write.")
    @Nullable
    Path out;

    @Option(names = "--paper", paramLabel = "a4|letter", description = "The paper; A4 by default.")
    String paper = "a4";

    @Option(
            names = "--only",
            paramLabel = "PART",
            split = ",",
            description = "Some of cover, cards, counters, maps, setup, rulebook, rules and aid.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--bleed",
            description = "Runs the colour 3 mm past each card's edge, and 1 mm past each counter's.")
    boolean bleed;

    @Option(names = "--no-crop-marks", description = "Leaves out the marks that show where to cut.")
    boolean noCropMarks;

    @Option(names = "--no-card-backs", description = "Leaves out the cards' backs, for cards that go in sleeves.")
    boolean noCardBacks;

    @Option(
            names = "--back-offset",
            paramLabel = "X,Y",
            description = "Moves the backs so many millimetres to the right and down.")
    String backOffset = "0,0";

    @Option(names = "--poster", description = "Puts each map on one page of its own size.")
    boolean poster;

    @Option(names = "--since", paramLabel = "MODULE", description = "Prints only what differs from this older version.")
    @Nullable
    Path since;

    @Option(names = "--png", paramLabel = "DIR", description = "Writes each card, counter and map there as a picture.")
    @Nullable
    Path pictures;

    @Option(names = "--dpi", paramLabel = "N", description = "The pictures' dots to the inch; 300 by default.")
    int dpi = 300;

    @Mixin
    EditionOptions choice;

    @Override
    public Integer call() throws IOException {
        liege.screen().forgo();
        PrintOrder order = order();
        choice.within("--dpi", dpi, PictureExport.FEWEST_DOTS, PictureExport.MOST_DOTS);
        if (out == null && pictures == null) {
            throw new ParameterException(spec.commandLine(), "name what to write, with --out FILE.pdf or --png DIR");
        }
        if (out != null) {
            PrintKit.checkReplaceable(out);
            if (!out.toString().toLowerCase(Locale.ROOT).endsWith(".pdf")) {
                throw new ParameterException(spec.commandLine(), "--out names a file that ends in .pdf");
            }
        }
        Edition edition = choice.edition();
        Edition older = null;
        if (since != null) {
            ModuleFiles files = ModuleFiles.open(since);
            older = edition.ofVersion(
                    ErrorFreeModule.read(files, spec.commandLine().getErr()), files);
        }
        if (out != null) {
            PrintKit kit = PrintKit.of(edition, order, older);
            kit.write(out);
            tell(out, kit.titles().size(), "page");
        }
        if (pictures != null) {
            tell(pictures, PictureExport.write(edition, order, older, dpi, pictures), "picture");
        }
        choice.tellWarnings(edition);
        return 0;
    }

    private void tell(Path written, int count, String noun) {
        spec.commandLine().getOut().println(written + ": " + count + " " + noun + (count == 1 ? "" : "s"));
    }

    private PrintOrder order() {
        Set<KitPart> parts = only.isEmpty() ? EnumSet.allOf(KitPart.class) : EnumSet.noneOf(KitPart.class);
        only.forEach(word -> parts.add(named(spec, "part", word, KitPart.values())));
        Matcher offset =
                Pattern.compile("([-+]?\\d*\\.?\\d+) *, *([-+]?\\d*\\.?\\d+)").matcher(backOffset.strip());
        if (!offset.matches()) {
            throw new ParameterException(
                    spec.commandLine(), "--back-offset takes two numbers of millimetres, such as 0.5,-1");
        }
        Point moved = new Point(Double.parseDouble(offset.group(1)), Double.parseDouble(offset.group(2)));
        choice.within(
                "--back-offset",
                Math.max(Math.abs(moved.x()), Math.abs(moved.y())),
                -PrintOrder.MOST_OFFSET,
                PrintOrder.MOST_OFFSET);
        return new PrintOrder(
                named(spec, "paper", paper, Paper.values()), parts, bleed, !noCropMarks, !noCardBacks, poster, moved);
    }

    static <E extends Enum<E>> E named(CommandSpec spec, String noun, String word, E[] all) {
        List<String> words =
                Stream.of(all).map(each -> each.name().toLowerCase(Locale.ROOT)).toList();
        int index = words.indexOf(word.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new ParameterException(spec.commandLine(), FailureMessages.unknown(noun, word, words));
        }
        return all[index];
    }
}
