package liege.web.page;

import java.awt.Point;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import liege.model.GameMap;
import liege.seat.Highlights;
import liege.seat.Hit;
import liege.seat.MapSurface;
import liege.seat.MenuEntry;
import liege.seat.PartialAction;
import liege.seat.PickSurface;
import liege.seat.Prompts;
import liege.table.Arrangement;
import liege.table.MapShapes;
import liege.table.PieceSpot;
import org.jspecify.annotations.Nullable;

/** The page's trays, as far as a menu needs them. The page itself does the pointing and the lighting. */
class PageSurface implements PickSurface {
    private final Hit hit;
    private final @Nullable PieceSpot spot;
    private final Prompts prompts;

    /** A surface with one thing on it, which is the thing that the page has pointed at. */
    PageSurface(Hit hit, @Nullable PieceSpot spot, Prompts prompts) {
        this.hit = hit;
        this.spot = spot;
        this.prompts = prompts;
    }

    @Override
    public Hit hitAt(Point point) {
        return hit;
    }

    @Override
    public Optional<PieceSpot> spotAt(Point point) {
        return Optional.ofNullable(spot);
    }

    @Override
    public Prompts prompts() {
        return prompts;
    }

    @Override
    public void light(Highlights now) {
        throw new UnsupportedOperationException("the page lights things by its tree of picks");
    }

    @Override
    public void choose(
            List<PartialAction> offers,
            Consumer<PartialAction> take,
            List<MenuEntry> further,
            Hit pointed,
            Point where) {
        throw new UnsupportedOperationException("the page chooses from its tree of picks");
    }

    /** Likewise one of its maps, with a pixel to the unit. */
    static final class OfMap extends PageSurface implements MapSurface {
        private final MapShapes shapes;
        private final Arrangement arrangement;

        OfMap(Hit hit, Prompts prompts, MapShapes shapes, Arrangement arrangement) {
            super(hit, null, prompts);
            this.shapes = shapes;
            this.arrangement = arrangement;
        }

        @Override
        public Optional<PieceSpot> spotAt(Point point) {
            return arrangement.spotAt(point);
        }

        @Override
        public GameMap map() {
            return shapes.map();
        }

        @Override
        public MapShapes shapes() {
            return shapes;
        }

        @Override
        public Arrangement arrangement() {
            return arrangement;
        }

        @Override
        public double scale() {
            return 1;
        }

        @Override
        public Rectangle2D extent() {
            return shapes.bounds();
        }

        @Override
        public Point2D toMap(Point2D onSurface) {
            return onSurface;
        }

        @Override
        public Shape toSurface(Shape onMap) {
            return onMap;
        }

        @Override
        public boolean toggleFan(Hit pointed) {
            return false;
        }
    }
}
