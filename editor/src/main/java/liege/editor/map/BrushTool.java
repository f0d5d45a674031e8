package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.geom.Point2D;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import liege.editor.form.FieldInput;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.form.TranslatedRows;
import liege.editor.map.edit.AddPart;
import liege.editor.map.edit.AddTerrain;
import liege.editor.session.EditorSession;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import liege.model.Module;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import liege.yaml.Uneditable;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Paints terrain, a region, a kind of connection or an attribute on what the pointer passes over. A stroke is one undo step. */
final class BrushTool implements MapTool {
    /** How many pixels apart a fast stroke is sampled, so that it skips nothing. */
    private static final int SAMPLE = 4;

    private final MapCanvas canvas;
    private final EditorSession session;
    private final Picker what = new Picker("brush-what", say("What to paint"));
    private final Picker picked = new Picker("brush", say("Value to paint"));
    private final JTextField typed = Widgets.named(new JTextField(10), "brush-text", say("Value to paint"));
    private final JButton add = new MenuCommand("add-terrain", say("Add another…"), this::add)
            .icon(EditorIcon.ADD)
            .button(false);
    private final JPanel options = new JPanel(new MigLayout("insets 0, hidemode 3"));
    private Selection followed = Selection.NOTHING;
    private String offered = "";
    private Object stroke = new Object();
    private @Nullable Point2D last;
    private @Nullable Module module;
    private List<Brush<?>> brushes = List.of();

    BrushTool(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
        options.add(what, "width 60::170");
        options.add(picked, "width 60::170");
        options.add(typed, "width 60::170");
        add.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        options.add(add);
        what.addActionListener(event -> offerValues());
        picked.addActionListener(event -> canvas.repaint());
        typed.addActionListener(event -> canvas.requestFocusInWindow());
        Widgets.onTyping(typed, canvas::repaint);
    }

    @Override
    public Label label() {
        return new Label(
                "terrain",
                say("Paint"),
                'B',
                EditorIcon.BRUSH,
                say(
                        "Click or drag over the map to paint it. Shift+click picks up a value; Enter paints the selection."));
    }

    @Override
    public Optional<JComponent> options() {
        return Optional.of(options);
    }

    @Override
    public void refresh() {
        what.offer(TranslatedRows.options(
                brushes().stream()
                        .map(brush -> new PickerOption(brush.id(), brush.name()))
                        .toList(),
                canvas.session().words()));
        offerValues();
        Selection selection = session.selection();
        if (!selection.equals(followed)) {
            followed = Selection.NOTHING;
            selection.terrainOn(canvas.map()).ifPresent(terrain -> follow(Brush.TERRAIN, terrain.id()));
            selection
                    .partOn(canvas.map())
                    .filter(item -> item.sort() == MapPart.REGION || item.sort() == MapPart.KIND)
                    .ifPresent(item -> follow(item.sort() == MapPart.REGION ? Brush.REGION : Brush.KIND, item.id()));
        }
    }

    private void follow(String brush, String id) {
        what.choose(brush);
        picked.choose(id);
        followed = session.selection();
    }

    @SuppressWarnings("ReferenceEquality")
    private List<Brush<?>> brushes() {
        if (module != session.module()) {
            module = session.module();
            brushes = Brush.of(canvas);
        }
        return brushes;
    }

    private Brush<?> brush() {
        return brushes().stream()
                .filter(brush -> what.chosen().equals(Optional.of(brush.id())))
                .findFirst()
                .orElse(brushes().get(0));
    }

    private void offerValues() {
        Brush<?> brush = brush();
        List<PickerOption> values = brush.options();
        boolean fresh = !offered.equals(brush.id()) || picked.getItemCount() == 0;
        offered = brush.id();
        picked.offer(TranslatedRows.options(values, canvas.session().words()));
        if (fresh && values.size() > 1) {
            // Nearly everything has the first value already, so a brush of it would seem to do nothing.
            picked.setSelectedIndex(brush.input() instanceof FieldInput.Flag ? 0 : 1);
        }
        picked.setVisible(brush.input() instanceof FieldInput.Pick || !values.isEmpty());
        typed.setVisible(!picked.isVisible());
        add.setVisible(List.of(Brush.TERRAIN, Brush.REGION, Brush.KIND).contains(brush.id()));
        canvas.repaint();
    }

    private void add() {
        if (brush().id().equals(Brush.TERRAIN)) {
            AddTerrain.ask(session, canvas.map());
        } else {
            AddPart.ask(session, canvas.map(), brush().id().equals(Brush.REGION) ? MapPart.REGION : MapPart.KIND);
        }
    }

    /** Throws {@link Uneditable} if what was typed is no value. */
    private @Nullable Object value() {
        String chosen = picked.chosen().orElse(null);
        return typed.isVisible()
                ? brush().input().read(typed.getText())
                : brush().input() instanceof FieldInput.Flag ? (Object) Boolean.valueOf(chosen) : chosen;
    }

    @Override
    public void press(Point2D at, boolean shift) {
        if (shift) {
            pickUp(brush(), at);
        } else {
            stroke = new Object();
            last = at;
            drag(at);
        }
    }

    private <T> void pickUp(Brush<T> brush, Point2D at) {
        brush.targets().at().apply(at).ifPresent(thing -> {
            Object value = brush.value().apply(thing);
            picked.choose(Objects.toString(value, brush.input() instanceof FieldInput.Flag ? "false" : ""));
            typed.setText(typed.isVisible() ? brush.input().format(value) : "");
        });
    }

    @Override
    public void drag(Point2D to) {
        if (last != null) {
            sweep(brush(), last, to);
            last = to;
        }
    }

    private <T> void sweep(Brush<T> brush, Point2D from, Point2D to) {
        int steps = 1 + (int) (from.distance(to) / canvas.units(SAMPLE));
        Set<T> crossed = new LinkedHashSet<>();
        for (int i = 1; i <= steps; i++) {
            double x = from.getX() + (to.getX() - from.getX()) * i / steps;
            double y = from.getY() + (to.getY() - from.getY()) * i / steps;
            brush.targets().at().apply(new Point2D.Double(x, y)).ifPresent(crossed::add);
        }
        apply(brush, List.copyOf(crossed), stroke);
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
        paintSelection(brush());
    }

    private <T> void paintSelection(Brush<T> brush) {
        apply(brush, brush.targets().selected().get(), null);
    }

    private <T> void apply(Brush<T> brush, List<T> things, @Nullable Object gesture) {
        try {
            if (brush.id().equals(Brush.TERRAIN) && value() == null) {
                throw new Uneditable(say("This map has no terrain to paint yet. Add one first."));
            }
            String title = add.isVisible() ? String.valueOf(picked.getSelectedItem()) : brush.name();
            session.perform(brush.paint(say("Paint {0}", title), things, value()), gesture);
        } catch (Uneditable e) {
            session.refuse(Objects.toString(e.getMessage()));
        }
    }

    @Override
    public void paint(CanvasMarks marks, @Nullable Point2D pointer) {
        mark(brush(), marks, pointer);
    }

    /** What the map itself does not show is marked wherever it has the brush's value. */
    private <T> void mark(Brush<T> brush, CanvasMarks marks, @Nullable Point2D pointer) {
        Brush.Targets<T> targets = brush.targets();
        if (targets.lines()) {
            canvas.markGrid(marks);
        }
        if (!brush.id().equals(Brush.TERRAIN) && !brush.id().equals(Brush.KIND)) {
            try {
                Object wanted = value();
                targets.mark()
                        .accept(
                                marks,
                                targets.all().get().stream()
                                        .filter(thing -> brush.has(thing, wanted))
                                        .toList());
            } catch (Uneditable halfTyped) {
                return;
            }
        }
        Optional.ofNullable(pointer)
                .flatMap(targets.at())
                .ifPresent(thing -> targets.mark().accept(marks, List.of(thing)));
    }
}
