package liege.player.panel;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import liege.engine.View;
import liege.model.GameMap;
import liege.model.Seat;
import liege.model.Track;
import liege.player.board.GameDisplay;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The seats and who holds them, with the tracks and the plain numbers that the rules keep. */
public final class SeatsPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(SeatsPanel.class);

    private static final int MOST_BESIDE = 4;

    private final transient GameDisplay kit;
    private final transient List<String> people;
    private transient List<Object> shown = List.of();

    public SeatsPanel(GameDisplay kit, List<String> people) {
        super(new MigLayout("insets 10 12 0 12, gap 10 3, fillx", "[grow]"));
        this.kit = kit;
        this.people = people;
        setName("standing");
    }

    public void show(View view) {
        List<Object> facts = List.of(view.toAct(), view.tracks(), view.variables());
        if (facts.equals(shown)) {
            return;
        }
        shown = facts;
        removeAll();
        List<Seat> seats = kit.module().seats();
        Map<String, Map<String, String>> rows = new LinkedHashMap<>();
        for (Seat seat : seats) {
            String name = kit.names().seat(seat.id());
            JLabel label = new JLabel(people.contains(seat.id()) ? name : WORDS.say("{0} (bot)", name));
            label.setIcon(kit.token(seat.id()));
            add(
                    Widgets.styled(label, "iconTextGap: 8" + (view.toAct().contains(seat.id()) ? "; font: bold" : "")),
                    "span, wmin 0, wrap");
            numbers(view, "." + seat.id(), seat.id() + ".")
                    .forEach((what, value) -> rows.computeIfAbsent(what, unused -> new HashMap<>())
                            .put(seat.id(), value));
        }
        add(new JSeparator(), "span, growx, gapy 4 2, wrap");
        rows.forEach((what, values) -> {
            add(title(what), seats.size() > MOST_BESIDE ? "span, wmin 0, wrap" : "wmin 0");
            for (int i = 0; i < seats.size(); i++) {
                Seat seat = seats.get(i);
                JLabel value =
                        new JLabel(values.getOrDefault(seat.id(), "–"), kit.token(seat.id()), SwingConstants.LEADING);
                value.setName("number:" + seat.id() + ":" + what);
                value.setToolTipText(kit.names().seat(seat.id()));
                value.getAccessibleContext()
                        .setAccessibleName(what + ", " + value.getToolTipText() + ": " + value.getText());
                add(value, i == seats.size() - 1 || i % MOST_BESIDE == MOST_BESIDE - 1 ? "wrap" : "");
            }
        });
        numbers(view, "", "").forEach((what, number) -> {
            JLabel value = new JLabel(number);
            value.setName("number:" + what);
            add(title(what), "span, split 2, growx, wmin 0");
            add(value, "wrap");
        });
        revalidate();
        repaint();
    }

    private static JLabel title(String what) {
        JLabel title = Widgets.styled(new JLabel(what), "foreground: $Liege.quiet");
        title.setToolTipText(what);
        return title;
    }

    private Map<String, String> numbers(View view, String trackSuffix, String variablePrefix) {
        Map<String, String> numbers = new LinkedHashMap<>();
        for (GameMap map : kit.module().maps()) {
            for (Track track : map.tracks()) {
                Integer value = view.tracks().get(track.id() + trackSuffix);
                if (value != null) {
                    long step = (long) value - track.min();
                    boolean labelled = step >= 0 && step < track.labels().size();
                    numbers.put(
                            kit.names().text(track.name()),
                            labelled ? kit.names().text(track.labels().get((int) step)) : value.toString());
                }
            }
        }
        view.variables().forEach((key, value) -> {
            if (value instanceof Integer
                    && key.startsWith(variablePrefix)
                    && key.indexOf('.', variablePrefix.length()) < 0) {
                numbers.put(kit.names().word(key.substring(variablePrefix.length())), value.toString());
            }
        });
        return numbers;
    }
}
