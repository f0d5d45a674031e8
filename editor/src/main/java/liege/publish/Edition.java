package liege.publish;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import liege.model.Module;
import liege.model.Scenario;
import liege.rulebook.Rulebook;
import liege.rulebook.WrittenRules;
import liege.table.Art;
import liege.table.PiecePainter;
import liege.table.Translation;
import liege.text.Words;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A module in one language and at one scale, ready to be drawn. It serves one thread at a time. */
public final class Edition {
    private static final Words WORDS = Words.of(Edition.class);
    private static final long MOST_PIXELS_KEPT = Runtime.getRuntime().maxMemory() / 32;

    final Module written;
    final Module module;
    final ModuleFiles files;
    final @Nullable Scenario scenario;
    final PrintScale scale;
    final Translation words;
    final Art art;
    final PiecePainter painter;
    final PrintWarnings warnings;
    private @Nullable WrittenRules rules;

    /**
     * The module must have no errors.
     *
     * @param language one of the module's; null for its first
     * @param scenario whose changes apply; null for none
     */
    public Edition(
            Module module,
            ModuleFiles files,
            @Nullable String language,
            @Nullable Scenario scenario,
            PrintScale scale) {
        this(
                module,
                files,
                Translation.of(
                        module,
                        language != null
                                ? language
                                : module.languages().stream().findFirst().orElse("en")),
                scenario,
                scale,
                new Art(files),
                new PrintWarnings());
    }

    private Edition(
            Module module,
            ModuleFiles files,
            Translation words,
            @Nullable Scenario scenario,
            PrintScale scale,
            Art art,
            PrintWarnings warnings) {
        written = module;
        this.module = scenario == null ? module : module.under(scenario);
        this.files = files;
        this.words = words;
        this.scenario = scenario;
        this.scale = scale;
        this.art = art;
        this.warnings = warnings;
        painter = new PiecePainter(this.module, art, Map.of(), words);
    }

    /** Another version of the module, published in the same way. */
    public Edition ofVersion(Module other, ModuleFiles otherFiles) {
        Scenario same = scenario == null ? null : other.scenario(scenario.id()).orElse(null);
        return new Edition(other, otherFiles, words.language(), same, scale);
    }

    Edition under(Scenario other) {
        return new Edition(written, files, words, other, scale, art, warnings);
    }

    /** What went wrong in all that has been drawn so far, a line each. */
    public List<String> warnings() {
        return warnings.all();
    }

    /** Our own words, in the edition's language where we have it. */
    String say(String english, Object... values) {
        return WORDS.sayIn(Locale.forLanguageTag(words.language()), english, values);
    }

    WrittenRules rules() {
        if (rules == null) {
            WrittenRules usual = new WrittenRules(written, words);
            rules = scenario == null ? usual : usual.under(scenario);
        }
        return rules;
    }

    /** The designer's own, which is empty if there is none or it cannot be read. */
    Rulebook rulebook() {
        try {
            return Rulebook.of(module, files, words);
        } catch (IOException unreadable) {
            warnings.add(
                    words.rulebook(module, files).orElse(""),
                    "it cannot be read or is over the limit of 1 MB, and is left out");
            return new Rulebook("");
        }
    }

    String title() {
        return words.text(module.title());
    }

    String seatName(String id) {
        return module.seats().stream()
                .filter(seat -> seat.id().equals(id))
                .findFirst()
                .map(seat -> words.text(seat.name()))
                .orElse(id);
    }

    /** Keeps memory bounded, however much art the module has. */
    void trimArt() {
        art.keepWithin(MOST_PIXELS_KEPT);
    }

    /** Warnings name the subject. */
    Figure figure(String subject, double width, double height, Consumer<Graphics2D> drawing) {
        return new Figure(width, height, surface -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            trimArt();
            Graphics2D g = warnings.about(subject).on(surface);
            g.clip(new Rectangle2D.Double(0, 0, width, height));
            drawing.accept(g);
            g.dispose();
        });
    }
}
