package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import liege.editor.help.HelpCommands;
import liege.editor.widget.EditorIcon;
import liege.load.UserFolders;
import liege.player.library.LibraryPanel;
import liege.ui.AppIcon;
import liege.ui.BackgroundWork;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The first window: the library, the samples as pictures, the ways to begin, and the modules last opened. */
final class StartWindow {
    private static final int COLUMNS = 2;

    private final WindowOpener launcher;
    private final Path samples;
    private final List<Path> recent;
    private final JFrame frame = new JFrame("Liege");
    private final JPanel cards = new JPanel(new MigLayout("insets 24 28 24 28, gap 16, wrap " + COLUMNS));
    private final LibraryPanel library = new LibraryPanel(frame, UserFolders.usual());

    StartWindow(WindowOpener launcher, Path samples, List<Path> recent) {
        this.launcher = launcher;
        this.samples = samples;
        this.recent = recent;
    }

    JFrame frame() {
        return frame;
    }

    /** Installs the modules among some files, and opens the saved games. */
    void take(List<Path> files) {
        library.take(files);
    }

    void show() {
        List<MenuCommand> commands = Stream.concat(
                        launcher.commands(frame).stream(), Stream.of(launcher.importing(frame)))
                .toList();
        JMenu file = new JMenu(say("File"));
        commands.forEach(command -> file.add(command.item()));
        JMenu view = new JMenu(say("View"));
        Theme.addChoices(view);
        JMenu help = new JMenu(say("Help"));
        HelpCommands manual = new HelpCommands(frame);
        manual.commands(() -> "editor.md").forEach(command -> help.add(command.item()));
        JMenuBar bar = new JMenuBar();
        Stream.of(file, view, help)
                .forEach(menu -> bar.add(menu).setMnemonic(menu.getText().charAt(0)));
        frame.setJMenuBar(bar);
        cards.putClientProperty(FlatClientProperties.STYLE, "background: $Liege.desk");
        cards.add(library, "span, growx, wmin 0");
        cards.add(Widgets.heading(say("Samples"), "h2"), "span");
        JScrollPane pane = Widgets.scrollingBothWays(cards);
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(20));
        frame.add(
                side(Stream.concat(
                                commands.stream(), Stream.of(manual.tutorial().icon(EditorIcon.WORDS)))
                        .toList()),
                BorderLayout.WEST);
        frame.add(pane);
        frame.setName("start");
        frame.setIconImages(AppIcon.icons());
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        Widgets.place(frame, 1050, 700);
        frame.setVisible(true);
        BackgroundWork.daemon("liege-samples", this::findSamples).start();
    }

    private JPanel side(List<MenuCommand> commands) {
        JPanel side = new JPanel(new MigLayout("insets 20 24 24 24, wrap, gapy 6", "[220::,fill]"));
        side.add(Widgets.heading("Liege", "h00"));
        side.add(
                Widgets.quiet(Widgets.paragraph(say("Make board games, and play them here or online."))),
                "w 0:220, gapbottom 16");
        for (MenuCommand command : commands) {
            JButton button = command.button(true);
            button.setHorizontalAlignment(SwingConstants.LEADING);
            button.setIconTextGap(8);
            side.add(button, "height 34!");
        }
        side.add(Widgets.heading(say("Recent modules"), "semibold"), "gaptop 20");
        if (recent.isEmpty()) {
            side.add(
                    Widgets.quiet(Widgets.paragraph(say("The modules that you edit will be listed here."))), "w 0:220");
        }
        for (Path module : recent) {
            String name = String.valueOf(module.getFileName());
            JButton button = Widgets.button("recent-" + name, name, () -> launcher.edit(frame, module));
            button.setIcon(EditorIcon.MODULE);
            button.setIconTextGap(8);
            button.setToolTipText(module.toString());
            button.setHorizontalAlignment(SwingConstants.LEADING);
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
            side.add(button, "w 0:220");
        }
        return side;
    }

    /** Every card is shown before the first picture is drawn. */
    private void findSamples() {
        List<SampleModule> found = SampleModule.in(samples);
        Map<SampleModule, SampleCard> shown = new IdentityHashMap<>();
        SwingUtilities.invokeLater(() -> {
            found.forEach(sample -> cards.add(
                    shown.computeIfAbsent(sample, unused -> new SampleCard(sample, frame, launcher)), "growy"));
            if (found.isEmpty()) {
                cards.add(new JLabel(say("There are no samples here. Begin with a new module.")), "span");
            }
            cards.revalidate();
        });
        for (SampleModule sample : found) {
            sample.picture()
                    .ifPresent(picture -> SwingUtilities.invokeLater(
                            () -> Objects.requireNonNull(shown.get(sample)).show(picture)));
        }
    }
}
