package liege.player;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.library.TurnFile;
import liege.load.Loaded;
import liege.load.Resumed;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Scenario;
import liege.model.Seat;
import liege.player.SeatFields.Holder;
import liege.player.match.Match;
import liege.player.match.SaveLocation;
import liege.seat.DisplayNames;
import liege.table.Colours;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.FormWindows;
import liege.ui.LanguageChoice;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The choices before a game: its scenario and options, and who takes each seat. A saved game has only the seats. */
public final class NewGameWindow extends JFrame {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(NewGameWindow.class);
    private static final int MOST_PROBLEMS = 8;
    private static final int TEXT_WIDTH = 420;

    private boolean replaced;
    private boolean keepAtOnce;

    /** Whether the game opens by stepping through what the others have done. */
    private boolean reviewing;

    private final transient Module module;
    private final transient DisplayNames names;
    private final transient SeatFields seats;
    private final JPanel form = FormWindows.panel();

    /** {@code again} offers the same choices anew, for when the language has changed. */
    private NewGameWindow(Module module, String title, Runnable again) {
        super(title);
        this.module = module;
        names = new DisplayNames(module);
        seats = new SeatFields(module);
        form.add(Widgets.styled(new JLabel(names.text(module.title())), "font: bold +10"), "span, wmax " + TEXT_WIDTH);
        form.add(note(new JPanel(), module.description()), "span");
        List<String> languages = LanguageChoice.offered(module.languages());
        JComboBox<String> language =
                new JComboBox<>(languages.stream().map(LanguageChoice::name).toArray(String[]::new));
        language.setName("language");
        language.setSelectedIndex(languages.indexOf(LanguageChoice.current(module.languages())));
        language.addItemListener(event -> {
            if (event.getStateChange() == java.awt.event.ItemEvent.SELECTED) {
                LanguageChoice.choose(languages.get(language.getSelectedIndex()));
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
    public static void offer(@Nullable Window near, Loaded loaded, Runnable begun) {
        offer(near, loaded, null, false, SaveLocation.inLibrary(), begun);
    }

    /**
     * @param first the scenario to offer first; null for the main one
     * @param online whether all seats are offered to people elsewhere
     */
    static void offer(
            @Nullable Window near,
            Loaded loaded,
            @Nullable String first,
            boolean online,
            SaveLocation keeping,
            Runnable begun) {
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
        NewGameWindow window = new NewGameWindow(
                loaded.module(), WORDS.say("New game"), () -> offer(near, loaded, first, online, keeping, begun));
        OptionFields options = new OptionFields(window.module, window.names);
        Supplier<Scenario> scenario = window.addScenarios(options, first);
        window.addSeats(seat -> online ? Holder.ONLINE : window.usual(seat));
        window.addOptions(options);
        options.reset(scenario.get());
        window.present(near, WORDS.say("Start"), keeping, begun, () -> {
            String id = scenario.get().id();
            Map<String, String> values = options.values();
            return () -> rules.start(id, values, Seed.random());
        });
    }

    /** Offers to go on with a saved game, seated as it was if that is known. */
    static void offer(
            @Nullable Window near, Resumed resumed, SaveLocation keeping, Match.@Nullable Seating was, Runnable begun) {
        Path file = keeping.file();
        NewGameWindow window = new NewGameWindow(
                resumed.game().module(),
                file == null ? WORDS.say("Seats") : String.valueOf(file.getFileName()),
                () -> offer(near, resumed, keeping, was, begun));
        String notice = resumed.notice();
        if (notice != null) {
            window.form.add(window.note(new JPanel(), notice), "span");
        }
        window.keepAtOnce = was != null;
        window.addSeats(seat -> resumed.game().emptySeats().contains(seat)
                        && (was == null
                                || !was.people().contains(seat) && !was.absent().contains(seat))
                ? Holder.NOBODY
                : was == null && resumed.game().module().table().isOptional(seat)
                        ? Holder.PERSON
                        : was == null
                                ? window.usual(seat)
                                : was.people().contains(seat)
                                        ? Holder.PERSON
                                        : was.absent().contains(seat) ? Holder.BY_FILE : Holder.BOT);
        window.present(near, WORDS.say("Continue"), keeping, begun, () -> resumed::game);
    }

    /** Offers a seat in the game that a turn is of: {@code own}, or else the likeliest that its sender does not hold. */
    static void offer(
            @Nullable Window near, TurnFile turn, Path file, SaveLocation keeping, List<String> own, Runnable begun) {
        Game game = turn.game();
        NewGameWindow window = new NewGameWindow(
                game.module(), String.valueOf(file.getFileName()), () -> offer(near, turn, file, keeping, own, begun));
        List<String> mine = !own.isEmpty()
                ? own
                : Stream.concat(
                                game.toAct().stream(),
                                game.module().seats().stream().map(Seat::id))
                        .filter(seat -> !turn.from().contains(seat))
                        .limit(1)
                        .toList();
        String sent = WORDS.say(
                "This is a turn from {0}. Take only your own seat: the file holds everybody's secrets.",
                window.names.seats(turn.from()));
        window.form.add(window.note(new JPanel(), sent), "span, gaptop 6");
        window.keepAtOnce = true;
        window.reviewing = true;
        window.addSeats(seat -> mine.contains(seat) ? Holder.PERSON : Holder.BY_FILE);
        window.present(near, WORDS.say("Continue"), keeping, begun, () -> () -> game);
    }

    private Holder usual(String seat) {
        return module.table().isOptional(seat)
                ? Holder.NOBODY
                : seat.equals(module.seats().get(0).id()) ? Holder.PERSON : Holder.BOT;
    }

    private Supplier<Scenario> addScenarios(OptionFields options, @Nullable String first) {
        List<Scenario> scenarios = module.scenarios();
        JComboBox<String> box = new JComboBox<>(
                scenarios.stream().map(each -> names.text(each.name())).toArray(String[]::new));
        box.setName("scenario");
        box.setSelectedIndex(
                Math.max(0, scenarios.stream().map(Scenario::id).toList().indexOf(first)));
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

    private void addSeats(Function<String, Holder> first) {
        heading(WORDS.say("Seats"));
        for (Seat seat : module.seats()) {
            JComboBox<String> box = seats.field(seat.id(), first.apply(seat.id()));
            JLabel label = new JLabel(
                    names.seat(seat.id()), Widgets.disc(Colours.parse(seat.color())), SwingConstants.LEADING);
            row(Widgets.styled(label, "iconTextGap: 8"), box);
        }
        if (seats.hasBot()) {
            row(new JLabel(WORDS.say("Bot's strength")), seats.strengthField());
        } else {
            form.add(note(new JPanel(), WORDS.say("Nothing is enforced on a free table, so there is no bot.")), "span");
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
            @Nullable Window near, String verb, SaveLocation keeping, Runnable begun, Supplier<Callable<Game>> read) {
        JButton start = new JButton(verb);
        start.setName("start");
        start.addActionListener(event -> begin(read.get(), keeping, () -> {
            dispose();
            begun.run();
        }));
        FormWindows.frame(this, "new-game", form, start);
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

    /** Has the seats that nobody takes left, unless they are empty already. */
    private static Game leaving(Game game, List<String> empty) throws Refusal {
        for (String seat : empty) {
            if (game.result() == null && !game.emptySeats().contains(seat)) {
                game.apply(seat, "leave");
            }
        }
        return game;
    }

    private void begin(Callable<Game> make, SaveLocation keeping, Runnable begun) {
        List<String> empty = seats.heldBy(Holder.NOBODY);
        Callable<Game> setUp = () -> leaving(make.call(), empty);
        if (!seats.objection().isEmpty()) {
            Dialogs.complain(this, seats.objection());
            return;
        }
        if (!seats.heldBy(Holder.ONLINE).isEmpty()) {
            BackgroundWork.await(
                    this,
                    WORDS.say("Setting up…"),
                    setUp,
                    game -> HostForm.offer(
                            game,
                            seats.heldBy(Holder.PERSON),
                            seats.heldBy(Holder.BOT),
                            seats.chosenStrength(),
                            this,
                            begun),
                    failure -> Dialogs.complain(this, Dialogs.cause(failure)));
            return;
        }
        Match.Seating seating = seats.seating();
        BackgroundWork.<Runnable>await(
                this,
                WORDS.say("Setting up…"),
                () -> {
                    GameWindow.Ready ready = new GameWindow.Ready(setUp.call());
                    NavigableSet<Integer> news = reviewing
                            ? PlayByFile.news(ready.game(), seating.people(), keeping.post())
                            : new TreeSet<>();
                    return () -> {
                        LocalGameSource venue = new LocalGameSource(ready, seating, keeping);
                        GameWindow window = new GameWindow(venue);
                        window.begin();
                        window.sitting().review(news);
                        if (keepAtOnce) {
                            venue.match().keepNow();
                        }
                        begun.run();
                    };
                },
                Runnable::run,
                failure -> Dialogs.complain(this, Dialogs.cause(failure)));
    }

    private void fit() {
        form.revalidate();
        pack();
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        setSize(getWidth(), Math.min(getHeight(), screen.height));
    }

    private void heading(String text) {
        form.add(Widgets.styled(new JLabel(text), "font: bold"), "span, gaptop 10");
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
                Widgets.wrap(names.text(text), panel.getFontMetrics(panel.getFont()), UIScale.scale(TEXT_WIDTH))) {
            panel.add(Widgets.styled(new JLabel(line), "foreground: $Liege.quiet"));
        }
        return panel;
    }
}
