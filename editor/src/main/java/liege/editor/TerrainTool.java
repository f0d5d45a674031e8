package liege.editor;

import static liege.editor.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.geom.Point2D;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import liege.model.GameMap;
import liege.model.Space;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Paints terrain on the spaces that the pointer passes over. A stroke is one undo step. */
final class TerrainTool implements Tool {
    /** How many pixels apart a fast stroke is sampled, so that it skips no space. */
    private static final int SAMPLE = 3;

    private final MapCanvas canvas;
    private final Session session;
    private final Picker brush = new Picker("brush", say("Terrain"));
    private final JPanel options = new JPanel(new MigLayout("insets 0"));
    private Selection followed = Selection.NOTHING;
    private Object stroke = new Object();
    private @Nullable Point2D last;

    TerrainTool(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
        options.add(brush, "width 110::220");
        JButton add = new Command("add-terrain", say("Add a terrain…"), () -> AddTerrain.ask(session, canvas.map()))
                .icon(Glyph.ADD)
                .button(false);
        add.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        options.add(add);
    }

    @Override
    public Label label() {
        return new Label(
                "terrain",
                say("Paint terrain"),
                'B',
                Glyph.BRUSH,
                say(
                        "Click or drag over spaces to paint them. Shift+click picks up a terrain; Enter paints the selection."));
    }

    @Override
    public Optional<JComponent> options() {
        return Optional.of(options);
    }

    @Override
    public void refresh() {
        List<Option> terrain = Option.terrain(canvas.map());
        boolean first = brush.getItemCount() == 0;
        brush.offer(terrain);
        if (first && terrain.size() > 1) {
            // Nearly every space has the default already, so a brush of it would seem to do nothing.
            brush.choose(terrain.get(1).id());
        }
        if (!(session.selection() instanceof Selection.Ground ground)) {
            followed = Selection.NOTHING;
        } else if (!ground.equals(followed) && ground.terrainOn(canvas.map()).isPresent()) {
            brush.choose(ground.id());
            followed = ground;
        }
    }

    @Override
    public void press(Point2D at, boolean shift) {
        if (shift) {
            canvas.spaceAt(at).map(Space::terrain).ifPresent(brush::choose);
        } else {
            stroke = new Object();
            last = at;
            drag(at);
        }
    }

    @Override
    public void drag(Point2D to) {
        Point2D from = last;
        if (from == null) {
            return;
        }
        int steps = 1 + (int) (from.distance(to) * canvas.viewport().zoom() / SAMPLE);
        Set<Space> crossed = new LinkedHashSet<>();
        for (int i = 1; i <= steps; i++) {
            double x = from.getX() + (to.getX() - from.getX()) * i / steps;
            double y = from.getY() + (to.getY() - from.getY()) * i / steps;
            canvas.spaceAt(new Point2D.Double(x, y)).ifPresent(crossed::add);
        }
        last = to;
        apply(List.copyOf(crossed), stroke);
    }

    @Override
    public void release(Point2D at) {
        last = null;
    }

    @Override
    public boolean cancel() {
        boolean busy = last != null;
        if (busy) {
            session.document().cancel(stroke);
        }
        last = null;
        return busy;
    }

    @Override
    public void enter() {
        apply(canvas.selected(), null);
    }

    private void apply(List<Space> spaces, @Nullable Object gesture) {
        GameMap map = canvas.map();
        brush.chosen()
                .flatMap(id -> new Selection.Ground(id).terrainOn(map))
                .ifPresentOrElse(
                        terrain -> session.perform(ChangeSpaces.terrain(map, spaces, terrain), gesture),
                        () -> session.refuse(say("This map has no terrain to paint yet. Add one first.")));
    }

    @Override
    public void paint(Marks marks, @Nullable Point2D pointer) {
        canvas.markSpaceAt(marks, pointer, Marks.accent());
    }
}
