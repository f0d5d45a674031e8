package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.model.Module;
import liege.publish.Edition;
import liege.publish.PrintScale;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** The choices that printing and exporting share: language, scenario and scale. */
final class EditionFields {
    /** What the fields said at one moment, for another thread to act on. */
    record Chosen(@Nullable String language, @Nullable String scenario, PrintScale scale) {
        Edition of(ModuleFiles files) throws IOException {
            Module module = sound(files);
            return new Edition(
                    module,
                    files,
                    language,
                    scenario == null ? null : module.scenario(scenario).orElse(null),
                    scale);
        }
    }

    private final Picker language = new Picker("publish-language", say("Language"));
    private final Picker scenario = new Picker("publish-scenario", say("Scenario"));
    private final Picker cards = new Picker("publish-cards", say("Card width"));
    private final JSpinner units = Widgets.named(
            new JSpinner(new SpinnerNumberModel(
                    PrintScale.USUAL.unitsPerInch(), PrintScale.FEWEST_UNITS, PrintScale.MOST_UNITS, 1)),
            "publish-units",
            say("Units per inch"));

    /** With {@code all}, the first choice is that of no particular scenario. */
    EditionFields(Module module, boolean all, Runnable changed) {
        language.offer(module.languages().stream()
                .map(code ->
                        new PickerOption(code, Locale.forLanguageTag(code).getDisplayName(Locale.forLanguageTag(code))))
                .toList());
        scenario.offer(Stream.concat(
                        all ? Stream.of(new PickerOption("", say("All scenarios"))) : Stream.empty(),
                        module.scenarios().stream().map(each -> new PickerOption(each.id(), each.name())))
                .toList());
        cards.offer(Stream.concat(
                        Stream.of(new PickerOption("", say("From the layout"))),
                        Stream.of(41.0, 44.0, 57.0, 63.5, 70.0, 89.0)
                                .map(width -> new PickerOption(
                                        width.toString(),
                                        NumberFormat.getInstance().format(width) + " mm")))
                .toList());
        Stream.of(language, scenario, cards).forEach(picker -> picker.addActionListener(event -> changed.run()));
        units.addChangeListener(event -> changed.run());
    }

    static Module sound(ModuleFiles files) throws IOException {
        Reading reading = ModuleReader.read(files);
        if (reading.hasErrors()) {
            throw new IOException(say("The module has errors, so parts could be missing. Mend them first."));
        }
        return reading.module();
    }

    /** The panel has two columns. */
    void addTo(JPanel panel) {
        Stream.of(language, scenario, units, cards).forEach(field -> row(panel, field));
    }

    /** Likewise, but without the scale. */
    void addVersionTo(JPanel panel) {
        Stream.of(language, scenario).forEach(field -> row(panel, field));
    }

    /** Adds a field, after a label with its spoken name. */
    static void row(JPanel panel, JComponent field) {
        JLabel label = new JLabel(field.getAccessibleContext().getAccessibleName());
        label.setLabelFor(field);
        panel.add(label);
        panel.add(field, "growx, width 120:170:170");
    }

    Chosen chosen() {
        return new Chosen(
                language.chosen().orElse(null),
                scenario.chosen().orElse(null),
                new PrintScale(
                        ((Number) units.getValue()).doubleValue(),
                        cards.chosen().map(Double::valueOf).orElse(null)));
    }
}
