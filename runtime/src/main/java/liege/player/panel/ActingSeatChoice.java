package liege.player.panel;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import liege.player.board.GameDisplay;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** Lets the people at one screen say which of their seats they act as on the free table, or that they only watch. */
public final class ActingSeatChoice extends JComboBox<String> {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(ActingSeatChoice.class);

    private final transient List<String> people;
    private boolean following;

    /** {@code choose} is given nothing for a spectator. */
    public ActingSeatChoice(GameDisplay kit, List<String> people, Consumer<Optional<String>> choose) {
        this.people = people;
        people.forEach(seat -> addItem(WORDS.say("Play as {0}", kit.names().seat(seat))));
        addItem(WORDS.say("Only watch"));
        setName("acting-seat");
        getAccessibleContext().setAccessibleName(WORDS.say("Who has the screen"));
        setToolTipText(WORDS.say("Who has the screen"));
        putClientProperty("JComboBox.isTableCellEditor", true);
        setVisible(false);
        addActionListener(event -> {
            if (!following) {
                choose.accept(people.stream().skip(getSelectedIndex()).findFirst());
            }
        });
    }

    public void show(@Nullable String seat, boolean offered) {
        following = true;
        setSelectedIndex(seat == null ? people.size() : people.indexOf(seat));
        following = false;
        setVisible(offered && people.size() > 1);
    }
}
