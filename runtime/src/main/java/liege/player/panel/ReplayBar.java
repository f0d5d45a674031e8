package liege.player.panel;

import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JSlider;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** Steps through a game's decisions. */
public final class ReplayBar extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(ReplayBar.class);

    private final JSlider slider = new JSlider(0, 0, 0);
    private final JButton next;

    /** Where Back and Next stop; if nowhere, at every decision. */
    private transient NavigableSet<Integer> stops = new TreeSet<>();

    public ReplayBar(IntConsumer go, Runnable leave) {
        super(new MigLayout("insets 8 12, gap 6", "[][][grow, fill][][]12[]"));
        setName("replay");
        setVisible(false);
        slider.setName("replay-position");
        slider.getAccessibleContext().setAccessibleName(WORDS.say("Decisions made"));
        slider.addChangeListener(event -> {
            if (isVisible()) {
                go.accept(slider.getValue());
            }
        });
        add(Widgets.button("replay-first", WORDS.say("First"), () -> slider.setValue(slider.getMinimum())));
        add(Widgets.button(
                "replay-back",
                WORDS.say("Back"),
                () -> slider.setValue(Objects.requireNonNullElse(stops.lower(position()), position() - 1))));
        add(slider);
        next = Widgets.button(
                "replay-next",
                WORDS.say("Next"),
                () -> slider.setValue(Objects.requireNonNullElse(stops.higher(position()), position() + 1)));
        add(next);
        add(Widgets.button("replay-last", WORDS.say("Last"), () -> slider.setValue(slider.getMaximum())));
        add(Widgets.button("replay-leave", WORDS.say("Return to the game"), leave));
    }

    public void open(int length) {
        stops = new TreeSet<>();
        slider.getModel().setRangeProperties(length, 0, 0, length, false);
        setVisible(true);
        slider.requestFocusInWindow();
    }

    /** Opens at the start of a stretch of the game. */
    public void open(NavigableSet<Integer> stretch) {
        stops = stretch;
        slider.getModel().setRangeProperties(stops.first(), 0, stops.first(), stops.last(), false);
        setVisible(true);
        next.requestFocusInWindow();
    }

    public void grow(int length) {
        slider.setMaximum(Math.max(length, stops.isEmpty() ? 0 : stops.last()));
    }

    public void goTo(int decisions) {
        slider.setValue(decisions);
    }

    public int position() {
        return slider.getValue();
    }
}
