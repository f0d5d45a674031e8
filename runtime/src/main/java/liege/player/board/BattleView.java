package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Display;
import liege.engine.View;
import liege.model.Layout;
import liege.seat.Highlights;
import liege.seat.Hit;
import liege.table.Colours;
import liege.table.PieceLook;
import liege.table.PieceSpot;
import liege.table.TextPainter;
import liege.text.Words;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The sides of a battle or any other contest, each with its counters and the cards that it has played. */
public final class BattleView extends PieceSurface {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(BattleView.class);
    private static final int TITLE = 28;
    private static final int HEADING = 28;
    private static final int BODY = 100;
    private static final int PAD = 8;
    private static final int LARGEST_COUNTER = 60;

    private transient Display.@Nullable Stage stage;

    public BattleView(GameDisplay kit) {
        super(kit, "battle", WORDS.say("Battle"));
        setVisible(false);
    }

    public void show(View now) {
        view = now;
        stage = now.display().stage();
        setVisible(stage != null);
        if (stage != null) {
            getAccessibleContext()
                    .setAccessibleName(Stream.concat(
                                    Stream.of(stage.title()),
                                    stage.sides().stream().map(this::heading))
                            .collect(Collectors.joining(". ")));
        }
        repaint();
    }

    @Override
    public Hit hitAt(Point point) {
        return spotAt(point)
                .map(spot -> new Hit(spot.place(), spot.pieces(), null))
                .orElse(new Hit(null, List.of(), null));
    }

    @Override
    public Optional<PieceSpot> spotAt(Point point) {
        return spots().stream().filter(spot -> spot.frame().contains(point)).reduce((under, over) -> over);
    }

    @Override
    public List<Target> targets() {
        return uncovered(spots());
    }

    @Override
    void reveal(Rectangle2D area) {
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(200, TITLE + HEADING + BODY + 2 * PAD));
    }

    @Override
    protected void paintComponent(Graphics surface) {
        super.paintComponent(surface);
        if (stage == null) {
            return;
        }
        Graphics2D g = Widgets.smooth(surface);
        float unit = UIScale.scale(1f);
        g.setColor(getForeground());
        TextPainter.fitted(
                g,
                stage.title(),
                new Rectangle2D.Double(0, 2, getWidth(), TITLE * unit - 2),
                15 * unit,
                true,
                Layout.Align.CENTER);
        for (int i = 0; i < stage.sides().size(); i++) {
            Display.Side side = stage.sides().get(i);
            Rectangle2D frame = frame(i, stage.sides().size());
            Shape outline = new RoundRectangle2D.Double(
                    frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight(), 14 * unit, 14 * unit);
            Color colour = kit.pieces().colour(side.seat());
            g.setColor(Colours.mix(getBackground(), colour, 0.16));
            g.fill(outline);
            g.setColor(colour);
            g.setStroke(new BasicStroke(view != null && view.toAct().contains(side.seat()) ? 3 * unit : unit / 2));
            g.draw(outline);
            kit.token(side.seat())
                    .paintIcon(this, g, (int) (frame.getX() + PAD * unit), (int) (frame.getY() + 6 * unit));
            g.setColor(getForeground());
            Rectangle2D line = new Rectangle2D.Double(
                    frame.getX() + 31 * unit, frame.getY() + 2 * unit, frame.getWidth() - 38 * unit, 25 * unit);
            TextPainter.fitted(g, heading(side), line, 13 * unit, false, Layout.Align.LEFT);
        }
        // Every counter here is in the fight, so none needs singling out.
        Highlights plain = new Highlights(
                Set.of(), lights.handles(), lights.picks(), lights.lifted(), Map.of(), Set.of(), List.of());
        for (PieceSpot spot : spots()) {
            spot.paint(g, kit.pieces());
            HighlightPainter.rim(plain, g, spot, kit.pieces());
        }
        paintCursor(g);
        g.dispose();
    }

    private String heading(Display.Side side) {
        String name = kit.names().seat(side.seat());
        return side.text().contains(name) ? side.text() : side.text().isEmpty() ? name : name + ": " + side.text();
    }

    private Rectangle2D frame(int side, int sides) {
        double pad = UIScale.scale(PAD);
        double wide = (getWidth() - pad) / sides;
        return new Rectangle2D.Double(
                pad + side * wide, UIScale.scale(TITLE), wide - pad, UIScale.scale(HEADING + BODY + PAD));
    }

    private List<PieceSpot> spots() {
        List<PieceSpot> spots = new ArrayList<>();
        if (stage == null || view == null) {
            return spots;
        }
        Map<String, String> places = new HashMap<>();
        view.places().forEach(place -> place.pieces().forEach(piece -> places.put(piece.handle(), place.id())));
        String space = stage.space();
        for (int i = 0; i < stage.sides().size(); i++) {
            Rectangle2D frame = frame(i, stage.sides().size());
            Map<Boolean, List<PieceSpot>> sorted = stage.sides().get(i).pieces().stream()
                    .map(piece -> new PieceSpot(
                            places.getOrDefault(piece.handle(), space), List.of(piece), PieceLook.of(piece), frame, 0))
                    .collect(Collectors.partitioningBy(spot -> kit.pieces().isCard(spot.look())));
            double pad = UIScale.scale(PAD);
            double top = frame.getY() + UIScale.scale(HEADING);
            double half = frame.getWidth() / 2 - pad;
            counters(
                    sorted.getOrDefault(false, List.of()),
                    new Rectangle2D.Double(frame.getX() + pad, top, half, UIScale.scale(BODY)),
                    spots);
            cards(
                    sorted.getOrDefault(true, List.of()),
                    new Rectangle2D.Double(frame.getCenterX(), top, half, UIScale.scale(BODY)),
                    spots);
        }
        return spots;
    }

    private void counters(List<PieceSpot> counters, Rectangle2D room, List<PieceSpot> into) {
        double cell = UIScale.scale(LARGEST_COUNTER);
        while (cell > 4 && Math.floor(room.getWidth() / cell) * Math.floor(room.getHeight() / cell) < counters.size()) {
            cell--;
        }
        int columns = Math.max(1, (int) (room.getWidth() / cell));
        for (int i = 0; i < counters.size(); i++) {
            int row = i / columns;
            Rectangle2D square = new Rectangle2D.Double(
                    room.getX() + i % columns * cell, room.getY() + row * cell, cell * 0.9, cell * 0.9);
            into.add(counters.get(i).at(kit.pieces().fitted(counters.get(i).look(), square)));
        }
    }

    /** The card played last lies on top, and so can always be read. */
    private void cards(List<PieceSpot> cards, Rectangle2D room, List<PieceSpot> into) {
        for (int i = 0; i < cards.size(); i++) {
            Rectangle2D size = kit.pieces().fitted(cards.get(i).look(), room);
            double step =
                    Math.min(size.getWidth() + 4, (room.getWidth() - size.getWidth()) / Math.max(1, cards.size() - 1));
            into.add(cards.get(i)
                    .at(new Rectangle2D.Double(
                            room.getX() + i * step, room.getY(), size.getWidth(), size.getHeight())));
        }
    }
}
