package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import liege.engine.View;
import liege.model.Area;
import liege.model.Audience;
import liege.model.Card;
import liege.model.Deck;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Pose;
import liege.model.Roster;
import liege.model.Seat;
import liege.model.Table;
import liege.model.Trait;
import org.jspecify.annotations.Nullable;

/** Paints the faces and backs of a module's pieces and cards, from their layouts or in a plain style of its own. */
public final class PiecePainter {
    private static final Color NOBODYS = new Color(0x7a6f5d);

    private final Module module;
    private final Art art;
    private final Translation words;
    private final Map<String, Object> options = new HashMap<>();
    private final Map<String, Kind> kinds = new HashMap<>();
    private final Map<String, String> sets = new HashMap<>();
    private final Map<String, Layout> layouts = new HashMap<>();
    private final Map<PieceLook, Layout> chosen = new ConcurrentHashMap<>();
    private final Map<String, Integer> ranks = new HashMap<>();
    private final Map<String, Color> colours = new HashMap<>();
    private final Set<String> secret = new HashSet<>();
    private final SpriteCache sprites = new SpriteCache();
    private final Map<String, Trait> traits;
    private final PosePainter dressing;
    private @Nullable EventSentences sentences;

    /** Paints as under the module's default options. */
    public PiecePainter(Module module, Art art) {
        this(module, art, Map.of());
    }

    public PiecePainter(Module module, Art art, Map<String, Object> options) {
        this(module, art, options, Translation.NONE);
    }

    public PiecePainter(Module module, Art art, Map<String, Object> options, Translation words) {
        this.words = words;
        this.module = module;
        this.art = art;
        traits = module.table().byKind();
        dressing = new PosePainter(this, art, words, sprites);
        module.options().forEach(option -> this.options.put(option.id(), option.fallback()));
        this.options.putAll(options);
        module.seats().forEach(seat -> colours.put(seat.id(), Colours.parse(seat.color())));
        module.rosters().stream()
                .filter(roster -> roster.seenBy() != Audience.ALL)
                .forEach(roster -> secret.add(roster.id()));
        module.kinds().forEach(kind -> kinds.put(kind.id(), kind));
        module.kinds().forEach(kind -> ranks.put(kind.id(), ranks.size()));
        module.rosters().forEach(roster -> roster.kinds().forEach(kind -> sets.put(kind.id(), roster.id())));
        module.decks().forEach(deck -> deck.cards().forEach(card -> sets.put(card.id(), deck.id())));
        module.layouts().stream()
                .filter(layout -> layout.width() > 0 && layout.height() > 0)
                .forEach(layout -> layouts.put(layout.id(), layout));
    }

    /** The first face of a kind. */
    public PieceLook front(String kind, @Nullable String owner) {
        return new PieceLook(sets.getOrDefault(kind, ""), owner, kind, null);
    }

    public Optional<Kind> kind(@Nullable String id) {
        return Optional.ofNullable(kinds.get(id));
    }

    /** Its size in map units, as a rectangle at the origin. */
    public Rectangle2D size(PieceLook look) {
        Layout layout = layout(look);
        return new Rectangle2D.Double(0, 0, layout.width(), layout.height());
    }

    /** The part of an area that {@link #paint} covers. */
    public Rectangle2D fitted(PieceLook look, Rectangle2D area) {
        Layout layout = layout(look);
        return Surfaces.fitted(layout.width(), layout.height(), area);
    }

    /** Paints it as large as fits in the middle of the area. */
    public void paint(Graphics2D g, PieceLook look, Rectangle2D area) {
        Rectangle2D frame = fitted(look, area);
        if (trait(look.kind()).automation().overlays().isEmpty()) {
            paintBare(g, look, frame);
        } else {
            Graphics2D within = (Graphics2D) g.create();
            within.clip(Surfaces.grown(area, frame.getWidth() / 32));
            dressing.paint(within, look, Pose.PLAIN, frame);
            within.dispose();
        }
    }

    private void paintBare(Graphics2D g, PieceLook look, Rectangle2D frame) {
        // A stroke along the layout's edge lies half outside it.
        Rectangle2D withRim = Surfaces.grown(frame, frame.getWidth() / 32);
        sprites.draw(g, List.of(look, art.edition()), withRim, inside -> paintAfresh(inside, look, frame));
    }

    /** Shows a drawing within an area, and keeps its pixels for the next time. Equal subjects must look alike. */
    public void paintKept(Graphics2D g, Object subject, Rectangle2D area, Consumer<Graphics2D> drawing) {
        sprites.draw(g, List.of(subject, art.edition()), area, drawing);
    }

    void paintAfresh(Graphics2D surface, PieceLook look, Rectangle2D frame) {
        Layout layout = layout(look);
        Graphics2D g = Surfaces.smooth(surface);
        g.translate(frame.getX(), frame.getY());
        g.scale(frame.getWidth() / layout.width(), frame.getHeight() / layout.height());
        filling(look).paint(g, layout);
        g.dispose();
    }

    /** How a kind behaves on the free table. Nothing is known of a hidden one. */
    public Trait trait(@Nullable String kind) {
        return kind == null ? Trait.NONE : traits.getOrDefault(kind, Trait.NONE);
    }

    /** Whether a place is a deck or a discard pile that lies on a map. */
    public boolean isPileOnMap(String place) {
        return module.table().decks().stream()
                .anyMatch(pile -> pile.map() != null
                        && (place.equals(pile.deck() + ".deck")
                                || (pile.discards() != null && place.equals(pile.deck() + ".discards"))));
    }

    /** Whether its roster is not for all to see. */
    boolean isSecret(PieceLook look) {
        return secret.contains(look.set()) && !isCard(look);
    }

    PosePainter dressing() {
        return dressing;
    }

    Table table() {
        return module.table();
    }

    boolean isRuleless() {
        return module.rules().isEmpty() && module.packs().isEmpty();
    }

    String deckName(String id) {
        return module.decks().stream()
                .filter(deck -> deck.id().equals(id))
                .findFirst()
                .map(deck -> words.text(deck.name()))
                .orElse(id);
    }

    /** Paints the sign of a seat. Its shape and initials tell it from the others as well as its colour does. */
    public void paintToken(Graphics2D surface, String seat, Rectangle2D area) {
        int index = module.seats().stream().map(Seat::id).toList().indexOf(seat);
        String initials = PlainLayouts.initials(
                index < 0 ? seat : words.text(module.seats().get(index).name()));
        sprites.draw(surface, seat, area, g -> {
            double side = area.getWidth();
            Rectangle2D inner = Surfaces.grown(area, -side / 20);
            Point2D centre = new Point2D.Double(area.getCenterX(), area.getCenterY());
            java.awt.Shape outline = switch (index % 4) {
                case 1 -> Surfaces.rounded(Surfaces.grown(inner, -side / 24), side / 10);
                case 2 -> MapShapes.polygon(MapShapes.ring(centre, 6, 0, corner -> side / 2));
                case 3 -> MapShapes.polygon(MapShapes.ring(centre, 4, 0, corner -> side / 2));
                default -> Surfaces.rounded(inner, side);
            };
            g.setColor(colour(seat));
            g.fill(outline);
            g.setColor(Colours.alpha(Colours.INK, 170));
            g.setStroke(Surfaces.line(side / 18));
            g.draw(outline);
            g.setColor(Colours.inkOn(colour(seat)));
            TextPainter.centred(
                    g, initials, centre.getX(), centre.getY(), side * (0.76 - 0.14 * initials.length()), true);
        });
    }

    /** Paints any layout in its own units, filled in from a look. */
    public void paint(Graphics2D surface, PieceLook look, Layout layout) {
        Graphics2D g = Surfaces.smooth(surface);
        filling(look).paint(g, layout);
        g.dispose();
    }

    /** Whether an element's conditions hold for a look. */
    public boolean shows(PieceLook look, Layout.Element element) {
        return element.when().stream().allMatch(filling(look)::holds);
    }

    /** Why some of the text on a look will be hard to read. */
    public List<String> textFlaws(PieceLook look) {
        return filling(look).textFlaws(layout(look));
    }

    /** Few modules word their events, so these are gathered when first needed. */
    private synchronized EventSentences sentences() {
        if (sentences == null) {
            sentences = new EventSentences(module, words);
        }
        return sentences;
    }

    LayoutPainter filling(PieceLook look) {
        Kind kind = kinds.get(look.kind());
        return new LayoutPainter(
                module,
                this::sentences,
                art,
                options,
                words,
                colour(look.owner()),
                kind,
                kind == null ? null : face(kind, look));
    }

    /** A seat's colour, or a neutral one for what belongs to nobody. */
    public Color colour(@Nullable String owner) {
        return colours.getOrDefault(owner, NOBODYS);
    }

    /** A roster and a deck may share an id, so the set decides only for what is face down. */
    public boolean isCard(PieceLook look) {
        Kind kind = kinds.get(look.kind());
        return kind != null
                ? kind instanceof Card
                : module.decks().stream().anyMatch(deck -> deck.id().equals(look.set()));
    }

    /** The radius of its corners, as a share of its width. The first element of a layout is taken for its edge. */
    double roundness(PieceLook look) {
        Layout layout = layout(look);
        if (layout.elements().isEmpty() || !(layout.elements().get(0) instanceof Layout.Figure edge)) {
            return 0.1;
        }
        return edge.ellipse() ? 0.5 : edge.radius() / layout.width();
    }

    List<Seat> seats() {
        return module.seats();
    }

    /** A kind's position in the module; what is not known comes last. */
    int rank(@Nullable String kind) {
        return ranks.getOrDefault(kind, Integer.MAX_VALUE);
    }

    /** The backs of what a place holds unseen, and how many there are of each. */
    Map<PieceLook, Integer> backs(View.Place place) {
        Map<PieceLook, Integer> backs = new LinkedHashMap<>();
        place.backs().forEach((set, count) -> {
            Deck deck = module.decks().stream()
                    .filter(each -> each.id().equals(set))
                    .findFirst()
                    .orElse(null);
            backs.put(PieceLook.back(set, deck == null ? place.owner() : deck.owner()), count);
        });
        return backs;
    }

    /** Whether the module gave it a size, which it then keeps on the map. */
    boolean isLaidOut(PieceLook look) {
        return layouts.containsKey(layout(look).id());
    }

    Optional<Layout> layout(String id) {
        return Optional.ofNullable(layouts.get(id));
    }

    /** The module's layout for it, or else a plain one. */
    public Layout layout(PieceLook look) {
        return chosen.computeIfAbsent(look, unused -> {
            Kind kind = kinds.get(look.kind());
            return kind == null ? back(look) : front(kind, look);
        });
    }

    private Layout front(Kind kind, PieceLook look) {
        Face face = face(kind, look);
        Layout own = layouts.get(face.layout());
        if (own != null) {
            return own;
        }
        return kind instanceof Card
                ? PlainLayouts.card(module, kind, face, words)
                : PlainLayouts.counter(module, kind, face, colour(look.owner()), words);
    }

    private Layout back(PieceLook look) {
        for (Deck deck : module.decks()) {
            if (deck.id().equals(look.set())) {
                return back(deck.back(), deck.cards(), deck.name(), PlainLayouts.CARD);
            }
        }
        for (Roster roster : module.rosters()) {
            if (roster.id().equals(look.set())) {
                return back(roster.back(), roster.kinds(), "", PlainLayouts.COUNTER);
            }
        }
        return PlainLayouts.back("", PlainLayouts.COUNTER);
    }

    /** A plain back has the size of its set's first face, so that its size tells nothing. */
    private Layout back(@Nullable String id, List<? extends Kind> set, String title, Area usual) {
        Layout own = layouts.get(id);
        if (own != null) {
            return own;
        }
        Layout first =
                set.isEmpty() ? null : layouts.get(set.get(0).faces().get(0).layout());
        return PlainLayouts.back(title, first == null ? usual : new Area(0, 0, first.width(), first.height()));
    }

    private static Face face(Kind kind, PieceLook look) {
        return kind.faces().stream()
                .filter(face -> face.id().equals(look.face()))
                .findFirst()
                .orElse(kind.faces().get(0));
    }
}
