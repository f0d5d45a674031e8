package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.model.Module;
import liege.model.Point;
import liege.publish.Edition;
import liege.publish.KitPart;
import liege.publish.Paper;
import liege.publish.PrintOrder;
import liege.ui.FileChooser;
import liege.ui.UserSettings;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The choices of the print dialog. The paper and the offset of the backs belong to the printer, and are remembered. */
final class PrintFields {
    /** What the fields said at one moment. */
    record Chosen(
            EditionFields.Chosen edition,
            PrintOrder order,
            @Nullable Path since) {
        @Nullable
        Edition older(Edition now) throws IOException {
            if (since == null) {
                return null;
            }
            ModuleFiles files = ModuleFiles.open(since);
            return now.ofVersion(EditionFields.sound(files), files);
        }
    }

    private final JPanel panel = new JPanel(new MigLayout("insets 0 0 0 4, wrap 2, gapy 3", "[][grow]"));
    private final Runnable changed;
    private final Map<KitPart, JCheckBox> parts = new EnumMap<>(KitPart.class);
    private final Picker paper = new Picker("print-paper", say("Paper"));
    private final JCheckBox bleed;
    private final JCheckBox marks;
    private final JCheckBox backs;
    private final JCheckBox poster;
    private final JCheckBox onlyChanges =
            Widgets.named(new JCheckBox(), "print-since", say("Only what changed since a version"));
    private final JSpinner right;
    private final JSpinner down;
    private final EditionFields edition;
    private @Nullable Path since;

    PrintFields(Module module, @Nullable File folder, Consumer<Chosen> follower) {
        changed = () -> follower.accept(chosen());
        panel.add(Widgets.heading(say("Contents"), "h4"), "span");
        for (KitPart part : KitPart.values()) {
            parts.put(part, box("print-" + part.name().toLowerCase(Locale.ROOT), title(part), true));
        }
        onlyChanges.addActionListener(event -> chooseOlder(folder));
        panel.add(onlyChanges, "span, wmax 320");
        showOlder();
        panel.add(Widgets.heading(say("Sheets"), "h4"), "span, gaptop 8");
        boolean letter = Set.of("US", "CA", "MX").contains(Locale.getDefault().getCountry());
        paper.offer(List.of(
                new PickerOption(Paper.A4.name(), "A4"), new PickerOption(Paper.LETTER.name(), say("US Letter"))));
        paper.choose(UserSettings.usual().get("print.paper", (letter ? Paper.LETTER : Paper.A4).name()));
        paper.addActionListener(event -> changed.run());
        EditionFields.row(panel, paper);
        bleed = box("print-bleed", say("Bleed"), false);
        marks = box("print-marks", say("Crop marks"), true);
        backs = box("print-backs", say("Card backs"), true);
        poster = box("print-poster", say("Map as a poster"), false);
        right = offset("right", say("Backs right, mm"));
        down = offset("down", say("Backs down, mm"));
        panel.add(Widgets.heading(say("Edition"), "h4"), "span, gaptop 8");
        edition = new EditionFields(module, true, changed);
        edition.addTo(panel);
    }

    private static String title(KitPart part) {
        return switch (part) {
            case COVER -> say("Cover and ruler");
            case CARDS -> say("Cards");
            case COUNTERS -> say("Pieces");
            case MAPS -> say("Maps");
            case SETUP -> say("Set-up sheets");
            case RULEBOOK -> say("Rulebook and charts");
            case RULES -> say("Rules as they are set");
            case AID -> say("Player's aid");
        };
    }

    private JCheckBox box(String name, String text, boolean ticked) {
        JCheckBox box = Widgets.named(new JCheckBox(text, ticked), name, text);
        box.addActionListener(event -> changed.run());
        panel.add(box);
        return box;
    }

    /** It is remembered in hundredths of a millimetre. */
    private JSpinner offset(String way, String spoken) {
        double most = PrintOrder.MOST_OFFSET;
        double known = Math.max(-most, Math.min(most, UserSettings.usual().get("print." + way, 0) / 100.0));
        JSpinner spinner =
                Widgets.named(new JSpinner(new SpinnerNumberModel(known, -most, most, 0.25)), "print-" + way, spoken);
        spinner.addChangeListener(event -> changed.run());
        EditionFields.row(panel, spinner);
        return spinner;
    }

    private void chooseOlder(@Nullable File folder) {
        since = null;
        if (onlyChanges.isSelected()) {
            since = new FileChooser()
                    .in(folder)
                    .titled(say("The version that was printed"))
                    .filesAndFolders()
                    .showing(say("Module folders and packed modules"), "liege")
                    .open(panel)
                    .orElse(null);
        }
        showOlder();
        changed.run();
    }

    private void showOlder() {
        onlyChanges.setSelected(since != null);
        onlyChanges.setText(
                since == null
                        ? say("Only what changed since a version") + "…"
                        : say("Only what changed since {0}", String.valueOf(since.getFileName())));
    }

    JPanel panel() {
        return panel;
    }

    Chosen chosen() {
        Set<KitPart> wanted = EnumSet.noneOf(KitPart.class);
        parts.forEach((part, box) -> {
            if (box.isSelected()) {
                wanted.add(part);
            }
        });
        Point offset = new Point(((Number) right.getValue()).doubleValue(), ((Number) down.getValue()).doubleValue());
        return new Chosen(
                edition.chosen(),
                new PrintOrder(
                        Paper.valueOf(paper.chosen().orElseThrow()),
                        wanted,
                        bleed.isSelected(),
                        marks.isSelected(),
                        backs.isSelected(),
                        poster.isSelected(),
                        offset),
                since);
    }

    void remember() {
        PrintOrder order = chosen().order();
        UserSettings.usual()
                .put(Map.of(
                        "print.paper", order.paper().name(),
                        "print.right", Math.round(order.backOffset().x() * 100),
                        "print.down", Math.round(order.backOffset().y() * 100)));
    }
}
