package liege.player.panel;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.engine.Display;
import liege.player.board.FloatingPanel;
import liege.player.board.GameDisplay;
import liege.player.board.MapOverlays;
import liege.ui.Widgets;

/** A switch for each overlay that the rules offer, with the legend of those that are on. */
public final class OverlaySwitches {
    private static final int MOST = 12;

    private final GameDisplay kit;
    private final Consumer<List<Display.Tint>> paint;
    private final JPanel panel = new FloatingPanel("insets 4 8, wrap, gap 0");
    private final Set<String> on = new HashSet<>();
    private List<Display.Tint> tints = List.of();
    private List<Display.Tint> legends = List.of();

    public OverlaySwitches(GameDisplay kit, Consumer<List<Display.Tint>> paint) {
        this.kit = kit;
        this.paint = paint;
        panel.setName("overlays");
        panel.setVisible(false);
    }

    public JPanel panel() {
        return panel;
    }

    public void show(List<Display.Tint> now) {
        tints = now;
        List<Display.Tint> keys = now.stream()
                .map(tint -> new Display.Tint(tint.overlay(), tint.seat(), List.of(), tint.legend()))
                .distinct()
                .toList();
        // Rebuilding the switches would take the focus from them.
        if (!keys.equals(legends)) {
            legends = keys;
            panel.removeAll();
            keys.stream().map(Display.Tint::overlay).distinct().limit(MOST).forEach(this::add);
            panel.setVisible(!keys.isEmpty());
            panel.revalidate();
        }
        apply();
    }

    private void add(String name) {
        JCheckBox box = new JCheckBox(name, on.contains(name));
        box.setName("overlay:" + name);
        box.setOpaque(false);
        panel.add(box);
        List<JLabel> key = legends.stream()
                .filter(tint -> tint.overlay().equals(name))
                .limit(MOST)
                .map(this::legend)
                .toList();
        key.forEach(label -> panel.add(label, "gapleft 22, hidemode 3"));
        box.addItemListener(event -> {
            if (!on.remove(name)) {
                on.add(name);
            }
            key.forEach(label -> label.setVisible(box.isSelected()));
            apply();
        });
    }

    private JLabel legend(Display.Tint tint) {
        JLabel label = Widgets.quiet(new JLabel(tint.legend()));
        label.setVisible(on.contains(tint.overlay()));
        label.setIcon(new FlatAbstractIcon(18, 18, null) {
            @Override
            protected void paintIcon(Component owner, Graphics2D g) {
                MapOverlays.paintTint(g, new Ellipse2D.Double(2, 2, 14, 14), tint, kit.pieces(), 0.7f);
            }
        });
        return label;
    }

    private void apply() {
        paint.accept(tints.stream().filter(tint -> on.contains(tint.overlay())).toList());
    }
}
