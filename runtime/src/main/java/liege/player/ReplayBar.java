package liege.player;

import java.util.function.IntConsumer;
import javax.swing.JPanel;
import javax.swing.JSlider;
import net.miginfocom.swing.MigLayout;

/** Steps through a game's decisions. */
final class ReplayBar extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(ReplayBar.class);

    private final JSlider slider = new JSlider(0, 0, 0);

    ReplayBar(IntConsumer go, Runnable leave) {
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
        add(Kit.button("replay-first", WORDS.say("First"), () -> slider.setValue(0)));
        add(Kit.button("replay-back", WORDS.say("Back"), () -> slider.setValue(position() - 1)));
        add(slider);
        add(Kit.button("replay-next", WORDS.say("Next"), () -> slider.setValue(position() + 1)));
        add(Kit.button("replay-last", WORDS.say("Last"), () -> slider.setValue(slider.getMaximum())));
        add(Kit.button("replay-leave", WORDS.say("Return to the game"), leave));
    }

    void open(int length) {
        slider.setMaximum(length);
        slider.setValue(length);
        setVisible(true);
        slider.requestFocusInWindow();
    }

    void grow(int length) {
        slider.setMaximum(length);
    }

    int position() {
        return slider.getValue();
    }
}
