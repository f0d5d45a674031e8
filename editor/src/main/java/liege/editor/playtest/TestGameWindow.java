package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import liege.editor.document.WriteText;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.editor.widget.EditorIcon;
import liege.engine.Refusal;
import liege.model.Seat;
import liege.table.Colours;
import liege.ui.BackgroundWork;
import liege.ui.MenuCommand;
import liege.ui.Swatch;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A game for the designer alone: any seat's view, its actions, and the line of the rules that waits for it. */
public final class TestGameWindow {
    private static final int MANY = 25;

    private final EditorSession session;
    private final JFrame frame = new JFrame(say("Test game"));
    private final TestGame game = new TestGame();
    private final ScheduledExecutorService worker = BackgroundWork.thread("liege-test-game");
    private final Picker scenario = new Picker("test-scenario", say("Scenario"));
    private final Picker map = new Picker("test-map", say("Map"));
    private final JToolBar seats = new JToolBar();
    private final TestTablePicture table = new TestTablePicture();
    private final TestSeatPanel seatPanel = new TestSeatPanel(this::act);
    private final WaitingRulePanel rules;
    private final JLabel status = Widgets.named(new JLabel(" "), "test-status", say("Status"));
    private final List<JButton> buttons = new ArrayList<>();
    private @Nullable String seat;
    private int pending;
    private long played;
    private boolean syncing;

    private interface Step {
        String take() throws Refusal;
    }

    TestGameWindow(EditorSession session) {
        this.session = session;
        rules = new WaitingRulePanel(session);
    }

    public static MenuCommand command(EditorSession session) {
        return new MenuCommand("test-game", say("Test game"), () -> new TestGameWindow(session).show())
                .key(KeyEvent.VK_F5, InputEvent.SHIFT_DOWN_MASK);
    }

    private void show() {
        scenario.offer(session.module().scenarios().stream()
                .map(each -> new PickerOption(each.id(), session.words().text(each.name())))
                .toList());
        scenario.choose(session.scenario());
        scenario.addActionListener(event -> start(false));
        map.addActionListener(event -> {
            if (!syncing) {
                run(() -> "", false);
            }
        });
        JPanel tools = new JPanel(new MigLayout("insets 6 10 6 10"));
        tools.add(scenario);
        button(tools, "test-restart", say("Restart"), () -> start(false));
        button(tools, "test-replay", say("Apply my edits"), () -> start(true));
        button(tools, "test-back", say("Take back"), () -> run(game::back, true));
        button(tools, "test-bot", say("Bot decides"), () -> run(() -> game.bot(1), true));
        button(tools, "test-bots", say("Bot decides {0} times", MANY), () -> run(() -> game.bot(MANY), true));
        button(tools, "test-keep", say("Keep as an example"), this::keep);
        JPanel board = new JPanel(new BorderLayout());
        board.add(seats, BorderLayout.NORTH);
        board.add(Widgets.scrollingBothWays(table));
        JSplitPane side = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, seatPanel, rules);
        side.setResizeWeight(0.4);
        side.setPreferredSize(UIScale.scale(new Dimension(540, 400)));
        JSplitPane all = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, board, side);
        all.setResizeWeight(1);
        status.setBorder(BorderFactory.createEmptyBorder(UIScale.scale(5), UIScale.scale(10), UIScale.scale(5), 0));
        frame.add(tools, BorderLayout.NORTH);
        frame.add(all);
        frame.add(status, BorderLayout.SOUTH);
        frame.setName("test-game");
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.addWindowListener(Widgets.onClosed(worker::shutdownNow));
        session.window().addWindowListener(Widgets.onClosed(frame::dispose));
        frame.addWindowFocusListener(new WindowAdapter() {
            @Override
            public void windowGainedFocus(WindowEvent event) {
                if (played != session.document().revision()) {
                    tell(say("The module has changed. \"Apply my edits\" replays this game under the changes."), false);
                }
            }
        });
        Widgets.place(frame, 1240, 820);
        start(false);
        frame.setVisible(true);
    }

    private void button(JPanel tools, String name, String text, Runnable action) {
        JButton button = Widgets.button(name, text, action);
        buttons.add(button);
        tools.add(button);
    }

    private void start(boolean replay) {
        session.finishTyping();
        played = session.document().revision();
        ModuleFiles files = session.document().draft().files();
        String id = scenario.chosen().orElse(null);
        run(() -> replay ? game.replay(files, id) : game.restart(files, id), true);
    }

    private void keep() {
        ModuleFiles files = session.document().draft().files();
        String path = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "examples/kept-" + number + ".yaml")
                .filter(free -> !files.has(free))
                .findFirst()
                .orElseThrow();
        session.document()
                .draft()
                .locked(path)
                .ifPresentOrElse(
                        why -> tell(why, true),
                        () -> run(
                                () -> {
                                    String text = game.example(files, path);
                                    SwingUtilities.invokeLater(() -> {
                                        boolean current =
                                                played == session.document().revision();
                                        session.perform(new WriteText(say("Keep as an example"), path, text));
                                        played = current ? session.document().revision() : played;
                                    });
                                    return say("Kept as {0}, among the worked examples.", path);
                                },
                                false));
    }

    private void act(String action) {
        String actor = seat;
        if (actor != null && pending == 0) {
            run(() -> game.act(actor, action), true);
        }
    }

    private void run(Step step, boolean follow) {
        String viewer = seat;
        String chosenMap = map.chosen().orElse(null);
        pending++;
        buttons.forEach(button -> button.setEnabled(false));
        tell(say("Working…"), false);
        worker.execute(() -> {
            Runnable outcome;
            Optional<TestGame.Scene> scene = Optional.empty();
            try {
                try {
                    String message = step.take();
                    outcome = () -> tell(message, false);
                } catch (Refusal refusal) {
                    outcome = () -> tell(Objects.toString(refusal.getMessage()), true);
                }
                scene = game.scene(viewer, follow, chosenMap);
            } catch (RuntimeException e) {
                outcome = () -> tell(e.toString(), true);
            }
            finish(scene, outcome);
        });
    }

    private void finish(Optional<TestGame.Scene> scene, Runnable outcome) {
        SwingUtilities.invokeLater(() -> {
            pending--;
            buttons.forEach(button -> button.setEnabled(pending == 0));
            scene.ifPresent(this::show);
            outcome.run();
        });
    }

    private void tell(String message, boolean refusal) {
        status.setText(
                message.isEmpty()
                        ? say("Double-click an action to take it, or type one. A click on the table zooms.")
                        : message);
        status.setIcon(refusal ? EditorIcon.ERROR : null);
    }

    private void show(TestGame.Scene scene) {
        seat = scene.view().seat();
        seats.removeAll();
        seats.add(Widgets.quiet(new JLabel("  " + say("As seen by") + " ")));
        for (Seat each : scene.module().seats()) {
            String name = scene.names().seat(each.id());
            boolean acts = scene.view().toAct().contains(each.id());
            viewer(each.id(), acts ? say("{0} (to act)", name) : name).setIcon(new Swatch(Colours.parse(each.color())));
        }
        viewer(null, say("A spectator"));
        syncing = true;
        map.offer(PickerOption.maps(scene.module()));
        syncing = false;
        if (map.getItemCount() > 1) {
            seats.add(map);
        }
        seats.revalidate();
        seats.repaint();
        table.show(scene.table());
        seatPanel.show(scene);
        rules.show(scene);
    }

    private JToggleButton viewer(@Nullable String id, String text) {
        JToggleButton button = new JToggleButton(text, Objects.equals(id, seat));
        button.setName("view:" + Objects.toString(id, ""));
        button.addActionListener(event -> {
            seat = id;
            run(() -> "", false);
        });
        seats.add(button);
        return button;
    }
}
