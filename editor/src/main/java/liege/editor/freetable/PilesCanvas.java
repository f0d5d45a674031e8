package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import liege.editor.document.KeyChange;
import liege.editor.document.Page;
import liege.editor.map.MapPicture;
import liege.editor.session.EditorSession;
import liege.editor.widget.CanvasBackdrop;
import liege.editor.widget.CanvasMarks;
import liege.model.Area;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Table;
import liege.table.Art;
import liege.table.Colours;
import liege.table.MapShapes;
import liege.table.TextPainter;
import liege.ui.FreeCamera;
import liege.ui.Theme;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The map that a deck lies on, where its pile and its discards are dragged into place. */
final class PilesCanvas extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final double WHEEL_STEP = 1.15;
    private static final int SLACK = 3;

    /** @param key the one that holds its centre */
    private record Tray(TableEntry deck, String key, Area area) {}

    private final transient EditorSession session;
    private final transient FreeCamera viewport = new FreeCamera();
    private final transient MapPicture ground = new MapPicture(this::repaint);
    private transient @Nullable MapShapes map;
    private transient List<Tray> trays = List.of();
    private transient @Nullable Tray held;
    private transient Point2D shift = new Point2D.Double();
    private String deck = "";

    PilesCanvas(EditorSession session) {
        this.session = session;
        Widgets.named(this, "piles-map", say("Where decks lie"));
        Dragging dragging = new Dragging();
        addMouseListener(dragging);
        addMouseMotionListener(dragging);
        addMouseWheelListener(dragging);
    }

    FreeCamera viewport() {
        return viewport;
    }

    void show(TableEntry selected) {
        Module module = session.module();
        deck = selected.id();
        GameMap shown = module.table()
                .pile(deck)
                .map(Table.Pile::map)
                .flatMap(id -> new Page(Page.Sort.MAP, id).map(module))
                .orElse(null);
        GameMap before = map == null ? null : map.map();
        if (!Objects.equals(shown, before)) {
            map = shown == null ? null : new MapShapes(shown, false);
            if (before == null || shown == null || !shown.id().equals(before.id())) {
                fit();
            }
        }
        List<Tray> earlier = trays;
        trays = new ArrayList<>();
        for (TableEntry entry : TablePart.DECKS.entries(module)) {
            module.table()
                    .pile(entry.id())
                    .filter(pile -> shown != null && shown.id().equals(pile.map()))
                    .ifPresent(pile -> {
                        trays.add(new Tray(entry, "at", pile.area()));
                        Optional.ofNullable(pile.discards())
                                .ifPresent(area -> trays.add(new Tray(entry, "discards-at", area)));
                    });
        }
        if (!trays.equals(earlier)) {
            held = null;
        }
        repaint();
    }

    private void fit() {
        if (map != null) {
            viewport.fit(map.bounds(), getSize());
        }
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        if (!viewport.isMoved()) {
            fit();
        }
    }

    private Rectangle2D frame(Tray tray) {
        Area area = tray.area();
        Point2D by = tray.equals(held) ? shift : new Point2D.Double();
        return new Rectangle2D.Double(area.x() + by.getX(), area.y() + by.getY(), area.width(), area.height());
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = CanvasBackdrop.lay(this, surface);
        if (map == null) {
            CanvasBackdrop.explain(this, g, say("This deck lies beside the table. Choose a map under Lies on."));
        } else {
            Art art = session.art();
            ground.paint(
                    g,
                    new MapPicture.Scene(map, art, art.edition(), Set.of(), Theme.desk()),
                    viewport,
                    getSize(),
                    isPaintingForPrint());
            g.transform(viewport.transform());
            trays.forEach(tray -> paint(g, tray));
        }
        g.dispose();
    }

    private void paint(Graphics2D g, Tray tray) {
        Rectangle2D frame = frame(tray);
        boolean pile = tray.key().equals("at");
        Color fill = Theme.desk();
        g.setColor(new Color(fill.getRed(), fill.getGreen(), fill.getBlue(), pile ? 240 : 170));
        g.fill(frame);
        CanvasMarks marks = new CanvasMarks(g, viewport.scale());
        marks.hairline(frame, Colours.inkOn(fill));
        if (tray.deck().id().equals(deck)) {
            marks.selected(frame);
        }
        String name = pile ? tray.deck().name() : say("Discards");
        g.setColor(Colours.inkOn(fill));
        TextPainter.centred(
                g,
                name,
                frame.getCenterX(),
                frame.getCenterY(),
                frame.getWidth() * 1.6 / Math.max(8, name.length()),
                pile);
    }

    /** A drag moves the pile under it, or else the view. */
    private final class Dragging extends MouseAdapter {
        private java.awt.Point from = new java.awt.Point();

        @Override
        public void mousePressed(MouseEvent event) {
            session.finishTyping();
            from = event.getPoint();
            shift = new Point2D.Double();
            held = trays.stream()
                    .filter(tray -> SwingUtilities.isLeftMouseButton(event)
                            && frame(tray).contains(viewport.toMap(from)))
                    .reduce((under, over) ->
                            under.deck().id().equals(deck) && !over.deck().id().equals(deck) ? under : over)
                    .orElse(null);
            if (held != null) {
                session.select(held.deck().selection());
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (held == null) {
                viewport.pan(event.getX() - from.x, event.getY() - from.y);
                from = event.getPoint();
            } else {
                shift = new Point2D.Double(
                        (event.getX() - from.x) / viewport.scale(), (event.getY() - from.y) / viewport.scale());
            }
            repaint();
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            Tray tray = held;
            if (tray == null) {
                return;
            }
            Rectangle2D frame = frame(tray);
            KeyChange centre =
                    KeyChange.of(tray.key(), List.of(Math.rint(frame.getCenterX()), Math.rint(frame.getCenterY())));
            // A pile that has been moved is shown there until the files are read again.
            if (from.distance(event.getPoint()) <= UIScale.scale(SLACK)
                    || !session.perform(tray.deck()
                            .writer()
                            .edit(say("Move {0}", tray.deck().name()), centre))) {
                held = null;
            }
            repaint();
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            viewport.zoomAt(event.getPoint(), Math.pow(WHEEL_STEP, -event.getPreciseWheelRotation()));
            repaint();
        }
    }
}
