package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Shape;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import liege.engine.View;
import liege.seat.Highlights;
import liege.seat.Hit;
import liege.seat.MenuEntry;
import liege.seat.Outlook;
import liege.seat.PartialAction;
import liege.seat.PickSurface;
import liege.seat.Prompts;
import liege.table.PieceSpot;
import org.jspecify.annotations.Nullable;

/** Part of the window on which places and pieces lie, and can be pointed at with the mouse or the keyboard. */
public abstract class PieceSurface extends JPanel implements PickSurface {
    private static final long serialVersionUID = 1L;

    public static final Color SELECTED = new Color(0x5ec8ff);

    public final transient GameDisplay kit;
    public transient Highlights lights = Highlights.NONE;
    transient @Nullable View view;
    /** Whether the mouse and keys are the free table's, and not the rules'. */
    public boolean byHand;

    transient Set<String> selected = Set.of();
    transient Function<Hit, Outlook> outlook = hit -> Outlook.NONE;
    private boolean lifted;
    private transient @Nullable Hit cursor;

    /** Something that can be pointed at, and where it is in this component. */
    public record Target(Hit hit, Rectangle2D frame) {
        public Point centre() {
            return new Point((int) frame.getCenterX(), (int) frame.getCenterY());
        }
    }

    PieceSurface(GameDisplay kit, String name, String accessibleName) {
        super(null);
        this.kit = kit;
        setName(name);
        setFocusable(true);
        getAccessibleContext().setAccessibleName(accessibleName);
        ToolTipManager.sharedInstance().registerComponent(this);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                if (event.getCause().name().startsWith("TRAVERSAL_")) {
                    step(0, 0);
                }
            }

            @Override
            public void focusLost(FocusEvent event) {
                repaint();
            }
        });
    }

    @Override
    public Prompts prompts() {
        return new DialogPrompts(this, kit.names());
    }

    @Override
    public void choose(
            List<PartialAction> offers, Consumer<PartialAction> take, List<MenuEntry> further, Hit hit, Point where) {
        ActionMenu menu = new ActionMenu(kit.names(), offers, take);
        for (MenuEntry entry : further) {
            JMenuItem item = menu.add(entry.text());
            item.setName(entry.name());
            item.addActionListener(event -> entry.run().run());
        }
        if (view != null) {
            Outlook.withheld(view, hit).forEach(menu::withhold);
        }
        menu.open(this, hit, where);
    }

    @Override
    public boolean isHand() {
        return "hand".equals(getName());
    }

    /** All that the keyboard can visit. */
    public abstract List<Target> targets();

    /** Scrolls or pans until the area shows. */
    abstract void reveal(Rectangle2D area);

    /** Moves the contents with a drag that carries nothing. */
    public void pan(int dx, int dy) {}

    /** While the selection is {@code carried}, it shows pale where it lay. */
    public void handle(boolean freely, Set<String> handles, boolean carried) {
        if (freely != byHand || carried != lifted || !handles.equals(selected)) {
            lifted = carried;
            byHand = freely;
            selected = handles;
            repaint();
        }
    }

    boolean isSelected(PieceSpot spot) {
        return !selected.isEmpty() && spot.pieces().stream().anyMatch(piece -> selected.contains(piece.handle()));
    }

    void paintSelected(Graphics2D g, PieceSpot spot) {
        double pixel = UIScale.scale(1f) * HighlightPainter.pixel(g);
        Shape rim = spot.turned(spot.rim(pixel, kit.pieces()));
        Rectangle2D area = rim.getBounds2D();
        double margin = Math.max(3 * pixel, 10);
        area.setFrameFromCenter(area.getCenterX(), area.getCenterY(), area.getX() - margin, area.getY() - margin);
        boolean eye = spot.pieces().stream().anyMatch(View.Piece::revealed);
        List<Object> subject = List.of(SELECTED, spot.look(), spot.pose().angle(), spot.count(), eye, lifted);
        kit.pieces().paintKept(g, subject, area, inside -> {
            if (lifted) {
                inside.setColor(new Color(0x96ffffff, true));
                inside.fill(rim);
            }
            HighlightPainter.stroke(inside, rim, new BasicStroke((float) (2.6 * pixel)), SELECTED);
            spot.paintCorner(inside);
        });
    }

    /** The targets that the arrow keys stop at. */
    List<Target> stops() {
        return targets();
    }

    @Override
    public void light(Highlights now) {
        lights = now;
        repaint();
    }

    /** Where a place is; with a kind, where a piece of that kind lies in it. */
    public Optional<Target> find(String place, @Nullable String kind) {
        return targets().stream()
                .filter(target -> place.equals(target.hit().place()))
                .filter(target ->
                        kind == null || target.hit().pieces().stream().anyMatch(piece -> kind.equals(piece.kind())))
                .findFirst();
    }

    /** Where a place is, if it is on a map. */
    Optional<Rectangle2D> frame(@Nullable String place) {
        return Optional.empty();
    }

    /** What the keyboard's cursor is on. */
    public Optional<Target> cursor() {
        Hit at = cursor;
        return at == null
                ? Optional.empty()
                : targets().stream().filter(target -> target.hit().sameAs(at)).findFirst();
    }

    public void hideCursor() {
        cursor = null;
        getAccessibleContext().setAccessibleDescription("");
    }

    /** Moves the cursor to the nearest thing in a direction. Without a cursor, it starts on something lit. */
    void step(int dx, int dy) {
        List<Target> all = stops();
        Optional<Target> here = cursor();
        Optional<Target> next = here.isPresent()
                ? all.stream()
                        .filter(target -> distance(here.get(), target, dx, dy) < Double.MAX_VALUE)
                        .min(Comparator.comparingDouble(target -> distance(here.get(), target, dx, dy)))
                : all.stream().min(Comparator.comparing(target -> !lights.isLit(target.hit())));
        next.or(() -> here).ifPresent(target -> {
            cursor = target.hit();
            reveal(target.frame());
            if (view != null) {
                getAccessibleContext().setAccessibleDescription(describe(target.hit(), view));
            }
            repaint();
        });
    }

    void paintCursor(Graphics2D g) {
        if (isFocusOwner()) {
            cursor().ifPresent(target -> HighlightPainter.stroke(
                    g, target.frame(), new BasicStroke(UIScale.scale(3f)), byHand ? Color.WHITE : SELECTED));
        }
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        Hit hit = hitAt(event.getPoint());
        return view == null
                        || hit.place() == null
                        || lights.lifted() != null
                        || HoverPreview.covers(this, event.getPoint())
                ? null
                : describe(hit, view);
    }

    /** With any note, which the map does not write where it is small. */
    private String describe(Hit hit, View shown) {
        String note = lights.notes().get(String.valueOf(hit.place()));
        String ahead = outlook.apply(hit).spoken();
        return kit.names().describe(hit, shown)
                + (note == null ? "" : " (" + note + ")")
                + (ahead.isEmpty() ? "" : ". " + ahead);
    }

    /** Targets for a row of spots, each cut short where the next lies over it. */
    static List<Target> uncovered(List<PieceSpot> spots) {
        List<Target> targets = new ArrayList<>();
        for (int i = 0; i < spots.size(); i++) {
            PieceSpot spot = spots.get(i);
            Rectangle2D frame = spot.frame().getBounds2D();
            if (i + 1 < spots.size() && spots.get(i + 1).frame().intersects(frame)) {
                frame.setFrame(
                        frame.getX(), frame.getY(), spots.get(i + 1).frame().getX() - frame.getX(), frame.getHeight());
            }
            targets.add(new Target(new Hit(spot.place(), spot.pieces(), null), frame));
        }
        return targets;
    }

    /** Straying from the direction counts for more than distance along it. */
    private static double distance(Target from, Target to, int dx, int dy) {
        double x = to.frame().getCenterX() - from.frame().getCenterX();
        double y = to.frame().getCenterY() - from.frame().getCenterY();
        double along = x * dx + y * dy;
        return along < 1 ? Double.MAX_VALUE : along + 2 * Math.abs(x * dy + y * dx);
    }
}
