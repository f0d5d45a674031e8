package liege.player;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.engine.View;
import liege.model.GameMap;
import liege.model.Seat;
import liege.model.Track;
import net.miginfocom.swing.MigLayout;

/** The seats and who holds them, with the tracks and the plain numbers that the rules keep. */
final class Standing extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(Standing.class);

    private final transient Kit kit;
    private final transient List<String> people;
    private transient List<Object> shown = List.of();

    Standing(Kit kit, List<String> people) {
        super(new MigLayout("insets 10 12 8 12, gap 8 4, fillx, wrap 2", "[][grow, right]"));
        this.kit = kit;
        this.people = people;
        setName("standing");
    }

    void show(View view) {
        List<Object> facts = List.of(view.toAct(), view.tracks(), view.variables());
        if (facts.equals(shown)) {
            return;
        }
        shown = facts;
        removeAll();
        for (Seat seat : kit.module().seats()) {
            String name = kit.names().seat(seat.id());
            JLabel label = new JLabel(people.contains(seat.id()) ? name : WORDS.say("{0} (bot)", name));
            label.setIcon(Kit.disc(kit.pieces().colour(seat.id())));
            add(Kit.styled(label, "iconTextGap: 8" + (view.toAct().contains(seat.id()) ? "; font: bold" : "")), "top");
            add(numbers("numbers:" + seat.id(), view, "." + seat.id(), seat.id() + "."), "growx, wmin 0");
        }
        JPanel common = numbers("numbers", view, "", "");
        if (common.getComponentCount() > 0) {
            add(common, "span, growx, wmin 0");
        }
        revalidate();
        repaint();
    }

    private JPanel numbers(String name, View view, String trackSuffix, String variablePrefix) {
        Map<String, String> numbers = new LinkedHashMap<>();
        for (GameMap map : kit.module().maps()) {
            for (Track track : map.tracks()) {
                Integer value = view.tracks().get(track.id() + trackSuffix);
                if (value != null) {
                    long step = (long) value - track.min();
                    boolean labelled = step >= 0 && step < track.labels().size();
                    numbers.put(
                            kit.names().text(track.name()),
                            labelled ? track.labels().get((int) step) : value.toString());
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
        JPanel panel = new JPanel(
                new MigLayout("insets 0, gap 12 2, wrap 2, alignx " + (trackSuffix.isEmpty() ? "left" : "right")));
        panel.setName(name);
        numbers.forEach((what, value) -> panel.add(new JLabel(what + ": " + value), "wmin 0"));
        return panel;
    }
}
