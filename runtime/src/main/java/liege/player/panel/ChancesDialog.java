package liege.player.panel;

import java.awt.Color;
import java.awt.Window;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import liege.lab.WinChances;
import liege.model.Seat;
import liege.seat.DisplayNames;
import liege.table.Colours;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** How each seat's chances went in a finished game. It grows more exact while it is open, and its turning points open in the replay. */
public final class ChancesDialog {
    private static final Words WORDS = Words.of(ChancesDialog.class);
    private static final int ROUNDS = 100;

    private final JDialog dialog;
    private final List<Seat> seats;
    private final DisplayNames names;
    private final IntConsumer replay;
    private final ChancesChart chart;
    private final JPanel turns = new JPanel(new MigLayout("insets 0, wrap, gapy 4"));
    private final JLabel progress = Widgets.quiet(new JLabel(WORDS.say("Thinking…")));

    /** How many decisions came before each turning point. */
    private List<Integer> starts = List.of();

    /** @param replay shows the game after so many decisions */
    public ChancesDialog(Window owner, List<Seat> seats, DisplayNames names, IntConsumer replay) {
        this.seats = seats;
        this.names = names;
        this.replay = replay;
        dialog = new JDialog(owner, WORDS.say("Turning points"));
        chart = new ChancesChart(seats.stream().map(ChancesDialog::colour).toList());
    }

    private static Color colour(Seat seat) {
        return Colours.parse(seat.color());
    }

    public void open(WinChances chances) {
        JPanel content =
                new JPanel(new MigLayout("insets 16, wrap, fill, gapy 10", "[grow,fill]", "[][grow,fill][][][]"));
        JPanel legend = new JPanel(new MigLayout("insets 0, gapx 16"));
        seats.forEach(seat ->
                legend.add(new JLabel(names.seat(seat.id()), Widgets.disc(colour(seat)), SwingConstants.LEADING)));
        content.add(legend);
        content.add(Widgets.named(
                chart,
                "chances-chart",
                WORDS.say("Each seat's chance of winning, from the first decision to the last")));
        content.add(turns, "h 96lp::");
        content.add(Widgets.named(progress, "chances-progress", WORDS.say("Turning points")));
        JButton close = Widgets.button("chances-close", WORDS.say("Close"), dialog::dispose);
        content.add(close, "growx 0, right");
        dialog.setName("chances");
        dialog.setContentPane(content);
        Thread work = BackgroundWork.daemon("liege-chances", () -> refine(chances));
        dialog.addWindowListener(Widgets.onClosed(work::interrupt));
        work.start();
        Widgets.present(dialog, close);
    }

    private void refine(WinChances chances) {
        try {
            for (int round = 0; round < ROUNDS; round++) {
                WinChances.Course course = chances.refine();
                SwingUtilities.invokeLater(() -> show(course));
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void show(WinChances.Course course) {
        chart.show(course);
        progress.setText(
                WORDS.say("Games that bots have played on from each point: {0} of {1}", course.rounds(), ROUNDS));
        List<Integer> moments = course.turningPoints();
        // Buttons are reworded and not replaced, so that a click is not lost to an update.
        while (turns.getComponentCount() > moments.size()) {
            turns.remove(turns.getComponentCount() - 1);
        }
        for (int at = 0; at < moments.size(); at++) {
            int index = at;
            if (turns.getComponentCount() == at) {
                turns.add(Widgets.button("turning-point-" + at, "", () -> replay.accept(starts.get(index))));
            }
            int moment = moments.get(at);
            int seat = course.gainer(moment);
            ((JButton) turns.getComponent(at))
                    .setText(WORDS.say(
                            "Decisions {0} to {1}: {2} went from {3}% to {4}%",
                            course.decisions().get(moment) + 1,
                            course.decisions().get(moment + 1),
                            names.seat(seats.get(seat).id()),
                            Math.round(100 * course.chances().get(moment).get(seat)),
                            Math.round(100 * course.chances().get(moment + 1).get(seat))));
        }
        starts = moments.stream().map(course.decisions()::get).toList();
        turns.revalidate();
        turns.repaint();
    }
}
