package liege.player;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import liege.engine.Game;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.lab.Bot;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Scenario;
import liege.model.Seat;
import liege.table.Colours;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The choices before a game: its scenario and options, and who takes each seat. A saved game has only the seats. */
final class NewGame extends JFrame {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(NewGame.class);
    private static final Duration PACE = Duration.ofMillis(600);
    private static final int MOST_PROBLEMS = 8;
    private static final int TEXT_WIDTH = 420;

    private boolean replaced;

    private final transient Module module;
    private final transient Names names;
    private final transient Map<String, JComboBox<String>> seats = new LinkedHashMap<>();
    private final JPanel form =
            new JPanel(new MigLayout("insets 20 24 8 24, wrap 2, gap 16 8", "[][grow, fill, 240::]"));

    /** {@code again} offers the same choices anew, for when the language has changed. */
    private NewGame(Module module, String title, Runnable again) {
        super(title);
        this.module = module;
        names = new Names(module);
        setName("new-game");
        setIconImages(Emblem.icons());
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        form.add(Kit.styled(new JLabel(names.text(module.title())), "font: bold +10"), "span, wmax " + TEXT_WIDTH);
        form.add(note(new JPanel(), module.description()), "span");
        List<String> languages = Languages.offered(module.languages());
        JComboBox<String> language =
                new JComboBox<>(languages.stream().map(Languages::name).toArray(String[]::new));
        language.setName("language");
        language.setSelectedIndex(languages.indexOf(Languages.current(module.languages())));
        language.addItemListener(event -> {
            if (event.getStateChange() == java.awt.event.ItemEvent.SELECTED) {
                Languages.choose(languages.get(language.getSelectedIndex()));
                // After the list has closed, and with never a moment without a window, which would end the program.
                SwingUtilities.invokeLater(() -> {
                    replaced = true;
                    again.run();
                    dispose();
                });
            }
        });
        row(new JLabel(WORDS.say("Language")), language);
    }

    /** Offers a new game of a module, and runs {@code begun} if one begins. */
    static void offer(@Nullable Window near, Loaded loaded, Runnable begun) {
        Rules rules = loaded.rules().orElse(null);
        if (rules == null) {
            Dialogs.complain(
                    near,
                    WORDS.say("This module cannot be played until these errors are mended:") + "\n"
                            + loaded.problems().stream()
                                    .filter(Problem::isError)
                                    .limit(MOST_PROBLEMS)
                                    .map(Problem::toString)
                                    .collect(Collectors.joining("\n")));
            return;
        }
        NewGame window = new NewGame(loaded.module(), WORDS.say("New game"), () -> offer(near, loaded, begun));
        OptionFields options = new OptionFields(window.module, window.names);
        Supplier<Scenario> scenario = window.addScenarios(options);
        window.addSeats();
        window.addOptions(options);
        options.reset(scenario.get());
        window.present(near, WORDS.say("Start"), null, begun, () -> {
            String id = scenario.get().id();
            Map<String, String> values = options.values();
            return () -> rules.start(id, values, Seed.random());
        });
    }

    /** Offers to go on with a saved game. */
    static void offer(@Nullable Window near, Resumed resumed, Path file, Runnable begun) {
        NewGame window = new NewGame(
                resumed.game().module(), String.valueOf(file.getFileName()), () -> offer(near, resumed, file, begun));
        String notice = resumed.notice();
        if (notice != null) {
            window.form.add(window.note(new JPanel(), notice), "span");
        }
        window.addSeats();
        window.present(near, WORDS.say("Continue"), file, begun, () -> resumed::game);
    }

    private Supplier<Scenario> addScenarios(OptionFields options) {
        List<Scenario> scenarios = module.scenarios();
        JComboBox<String> box = new JComboBox<>(
                scenarios.stream().map(each -> names.text(each.name())).toArray(String[]::new));
        box.setName("scenario");
        Supplier<Scenario> chosen = () -> scenarios.get(box.getSelectedIndex());
        if (scenarios.size() > 1) {
            JPanel description = note(new JPanel(), chosen.get().description());
            box.addActionListener(event -> {
                note(description, chosen.get().description());
                options.reset(chosen.get());
                fit();
            });
            heading(WORDS.say("Scenario"));
            box.getAccessibleContext().setAccessibleName(WORDS.say("Scenario"));
            form.add(box, "span, growx");
            form.add(description, "span");
        }
        return chosen;
    }

    private void addSeats() {
        heading(WORDS.say("Seats"));
        boolean free = module.rules().isEmpty()
                && module.packs().stream().allMatch(pack -> pack.id().equals("free-table"));
        for (Seat seat : module.seats()) {
            JComboBox<String> box = new JComboBox<>(new String[] {WORDS.say("Person"), WORDS.say("Bot")});
            box.setName("seat:" + seat.id());
            box.setSelectedIndex(seats.isEmpty() || free ? 0 : 1);
            if (free) {
                box.removeItemAt(1);
            }
            seats.put(seat.id(), box);
            JLabel label =
                    new JLabel(names.seat(seat.id()), Kit.disc(Colours.parse(seat.color())), SwingConstants.LEADING);
            row(Kit.styled(label, "iconTextGap: 8"), box);
        }
        if (free) {
            form.add(
                    note(
                            new JPanel(),
                            WORDS.say(
                                    "Nothing is enforced on a free table, so there is no bot. Choose who you play as in the window.")),
                    "span");
        }
    }

    private void addOptions(OptionFields options) {
        if (!module.options().isEmpty()) {
            heading(WORDS.say("Options"));
        }
        module.options().forEach(option -> row(new JLabel(names.text(option.name())), options.field(option)));
    }

    /** The form is read on the event thread, which gives the work that sets the game up on another. */
    private void present(
            @Nullable Window near, String verb, @Nullable Path file, Runnable begun, Supplier<Callable<Game>> read) {
        JButton start = new JButton(verb);
        start.setName("start");
        start.addActionListener(event -> {
            Callable<Game> setUp = read.get();
            List<String> people = seats.keySet().stream()
                    .filter(seat -> Objects.requireNonNull(seats.get(seat)).getSelectedIndex() == 0)
                    .toList();

            Dialogs.await(
                    this,
                    WORDS.say("Setting up…"),
                    () -> new GameWindow.Ready(setUp.call()),
                    ready -> {
                        new GameWindow(ready, new Match.Seating(people, Bot.simple(new Random()), PACE), file).begin();
                        dispose();
                        begun.run();
                    },
                    failure -> Dialogs.complain(this, Dialogs.cause(failure)));
        });
        JPanel buttons = new JPanel(new MigLayout("insets 8 24 18 24, fillx, nogrid"));
        buttons.add(start, "tag ok");
        buttons.add(Kit.button("cancel", WORDS.say("Cancel"), this::dispose), "tag cancel");
        add(Kit.scrolling(form));
        add(buttons, BorderLayout.SOUTH);
        getRootPane().setDefaultButton(start);
        getRootPane()
                .registerKeyboardAction(
                        event -> dispose(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        fit();
        setLocationRelativeTo(near);
        if (near != null) {
            // The game being left was saved or given up as it stands, so it must not go on meanwhile.
            near.setEnabled(false);
            addWindowListener(new WindowAdapter() {
                @Override
                public void windowClosed(WindowEvent event) {
                    near.setEnabled(!replaced);
                }
            });
        }
        setVisible(true);
    }

    private void fit() {
        form.revalidate();
        pack();
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        setSize(getWidth(), Math.min(getHeight(), screen.height));
    }

    private void heading(String text) {
        form.add(Kit.styled(new JLabel(text), "font: bold"), "span, gaptop 10");
    }

    private void row(JLabel label, JComponent field) {
        label.setLabelFor(field);
        label.setToolTipText(field.getToolTipText());
        form.add(label, "wmax " + TEXT_WIDTH / 2);
        form.add(field);
    }

    private JPanel note(JPanel panel, String text) {
        panel.removeAll();
        panel.setLayout(new MigLayout("insets 0, wrap, gap 1"));
        for (String line :
                LogList.wrap(names.text(text), panel.getFontMetrics(panel.getFont()), UIScale.scale(TEXT_WIDTH))) {
            panel.add(Kit.styled(new JLabel(line), "foreground: $Liege.quiet"));
        }
        return panel;
    }
}
