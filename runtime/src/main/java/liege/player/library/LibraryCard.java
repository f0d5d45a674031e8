package liege.player.library;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.library.InstalledModule;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** One module in the library: the versions that are installed, and its games. */
final class LibraryCard extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(LibraryCard.class);
    private static final int FIRST_GAMES = 3;

    private final transient LibraryPanel library;
    private final String id;

    /** There is at least one version or one game. */
    LibraryCard(LibraryPanel library, String id, List<InstalledModule> versions, List<ListedGame> games) {
        super(new MigLayout("insets 10 14, gap 8 4, fillx, wrap, hidemode 3", "[fill]"));
        this.library = library;
        this.id = id;
        setName("library:" + id);
        Widgets.styled(this, "arc: 14; background: $TextField.background");
        String title =
                versions.isEmpty() ? games.get(0).title() : versions.get(0).title();
        JPanel top = line();
        top.add(Widgets.styled(new JLabel(title), "font: bold +3"), "wmin 0, pushx");
        if (!versions.isEmpty()) {
            addVersions(top, title, versions);
        }
        add(top, "wmin 0");
        if (!versions.isEmpty() && versions.get(0).base() != null) {
            add(quiet(WORDS.say("An add-on to {0}", versions.get(0).base())), "wmin 0");
        }
        for (int index = 0; index < games.size(); index++) {
            JPanel row = row(games.get(index), index);
            row.setVisible(index < FIRST_GAMES);
            add(row, "wmin 0");
        }
        if (games.size() > FIRST_GAMES) {
            String more = WORDS.say("Show all {0} games", games.size());
            add(Widgets.tool("all-games:" + id, more, more, this::showAll), "grow 0");
        }
    }

    private void addVersions(JPanel top, String title, List<InstalledModule> versions) {
        JComboBox<String> version = new JComboBox<>(versions.stream()
                .map(each -> WORDS.say("Version {0}", each.version()))
                .toArray(String[]::new));
        version.setName("version:" + id);
        version.getAccessibleContext().setAccessibleName(WORDS.say("Version {0}", title));
        top.add(version, "wmax 180");
        top.add(Widgets.spoken(
                Widgets.button(
                        "new-game:" + id,
                        WORDS.say("New game…"),
                        () -> library.play(versions.get(version.getSelectedIndex()))),
                title));
        top.add(Widgets.tool(
                "uninstall:" + id,
                "×",
                WORDS.say("Remove this version from the library"),
                () -> library.uninstall(versions.get(version.getSelectedIndex()))));
    }

    private JPanel row(ListedGame game, int index) {
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(game.played().atZone(ZoneId.systemDefault()));
        JPanel row = line();
        JLabel standing = new JLabel(game.standing());
        standing.setName("standing:" + id + ":" + index);
        standing.setToolTipText(game.standing());
        row.add(quiet(when), "w 150::");
        row.add(standing, "wmin 0, pushx");
        row.add(Widgets.spoken(
                Widgets.button(
                        "continue:" + id + ":" + index,
                        game.over() ? WORDS.say("Open") : WORDS.say("Continue"),
                        () -> library.open(game)),
                game.title() + ", " + when));
        row.add(Widgets.tool(
                "delete:" + id + ":" + index, "×", WORDS.say("Delete this game"), () -> library.delete(game)));
        return row;
    }

    private void showAll() {
        remove(getComponentCount() - 1);
        List.of(getComponents()).forEach(row -> row.setVisible(true));
        revalidate();
    }

    private static JPanel line() {
        JPanel line = new JPanel(new MigLayout("insets 0, gap 8"));
        line.setOpaque(false);
        return line;
    }

    private static JLabel quiet(String text) {
        return Widgets.styled(new JLabel(text), "foreground: $Liege.quiet");
    }
}
