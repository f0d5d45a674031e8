package liege.seat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Tabletop;
import liege.engine.View;
import liege.graph.Landings;
import liege.model.Trait;
import org.jspecify.annotations.Nullable;

/** What the controls of the free table share: the view, the pieces that are selected in it, and the way to act. */
public final class FreeTableSeat {
    private static final Set<View.Role> IN_PLAY = Set.of(View.Role.SPACE, View.Role.BOX, View.Role.MAP, View.Role.HAND);

    public final ModuleDisplay kit;
    public final Landings landings;
    private final Consumer<String> act;
    private final Consumer<String> refuse;
    private final List<Runnable> watchers = new ArrayList<>();
    private Map<String, Lying> pieces = Map.of();
    private Set<String> selected = Set.of();
    private View view;
    private boolean live;
    private boolean awaiting;

    /** A piece and where it is. */
    public record Lying(View.Place place, View.Piece piece) {}

    public FreeTableSeat(ModuleDisplay kit, View view, Consumer<String> act, Consumer<String> refuse) {
        this.kit = kit;
        this.view = view;
        this.act = act;
        this.refuse = refuse;
        landings = new Landings(kit.module());
    }

    /** Takes a new view. A piece stays selected while it is on a map or in a hand, and the seat is the same. */
    public void show(View now, boolean replaying) {
        boolean same = Objects.equals(view.seat(), now.seat());
        view = now;
        live = !replaying && now.seat() != null && now.table() != null && now.result() == null;
        Map<String, Lying> earlier = pieces;
        pieces = new LinkedHashMap<>();
        now.places()
                .forEach(place -> place.pieces().forEach(piece -> pieces.put(piece.handle(), new Lying(place, piece))));
        Stream<String> wanted = awaiting
                ? pieces.keySet().stream().filter(handle -> !isInPlay(earlier.get(handle)))
                : selected.stream();
        awaiting = false;
        select(wanted.filter(handle -> same && isInPlay(pieces.get(handle))).toList());
    }

    private static boolean isInPlay(@Nullable Lying lying) {
        return lying != null && IN_PLAY.contains(lying.place().role());
    }

    public View view() {
        return view;
    }

    /** Whether whoever looks may also act. */
    public boolean isLive() {
        return live;
    }

    public void act(String action) {
        Tabletop table = view.table();
        if (live && table != null) {
            act.accept(table.assisted() ? "table " + action : action);
        } else {
            refuse(say("You are only watching."));
        }
    }

    /** A text in the language of whoever sits here. */
    public String say(String english, Object... values) {
        return kit.names().say(english, values);
    }

    /** Whether somebody plays a seat. */
    public boolean isTaken(String seat) {
        Tabletop table = view.table();
        return seat.equals(view.seat()) || table == null || !table.empty().contains(seat);
    }

    /** Shows everybody a point of a map, or with two the line between them. */
    public void point(String map, liege.model.Point... points) {
        act((points.length == 1 ? "ping " : "sight ")
                + Stream.of(points)
                        .map(point -> named(new liege.model.Point(Math.round(point.x()), Math.round(point.y()))))
                        .collect(Collectors.joining(" "))
                + " " + map);
    }

    /** Seals a note, whose title all can read. */
    public void seal(String title, String text) {
        act("seal " + written(title) + "\\n" + written(text));
    }

    /** A note as an action holds it. */
    public static String written(String text) {
        return text.strip().replace("\\", "\\\\").replace("\r", "").replace("\n", "\\n");
    }

    public void refuse(String reason) {
        refuse.accept(reason);
    }

    public Optional<Lying> find(String handle) {
        return Optional.ofNullable(pieces.get(handle));
    }

    public Collection<Lying> all() {
        return pieces.values();
    }

    public Optional<View.Place> place(String id) {
        return view.places().stream().filter(place -> place.id().equals(id)).findFirst();
    }

    Trait trait(View.Piece piece) {
        return kit.pieces().trait(piece.kind());
    }

    public Set<String> selected() {
        return selected;
    }

    /** The selected pieces, the lowest first. */
    public List<View.Piece> selection() {
        return pieces.values().stream()
                .map(Lying::piece)
                .filter(piece -> selected.contains(piece.handle()))
                .sorted(Comparator.comparingInt(piece -> piece.pose().height()))
                .toList();
    }

    public void select(Collection<String> handles) {
        selected = Set.copyOf(handles);
        notifyWatchers();
    }

    /** Has the next view select what comes onto the table with it, from the palette or a deck. */
    public void selectArrivals() {
        awaiting = true;
    }

    public void notifyWatchers() {
        watchers.forEach(Runnable::run);
    }

    /** Runs something whenever the view, the selection or what is carried changes. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    public static List<String> handles(List<View.Piece> pieces) {
        return pieces.stream().map(View.Piece::handle).toList();
    }

    /** Pieces as an action names them. */
    static String named(List<View.Piece> pieces) {
        return String.join(",", handles(pieces));
    }

    /** A point as an action names it. */
    static String named(liege.model.Point point) {
        return Stream.of(point.x(), point.y())
                .map(number -> BigDecimal.valueOf(number)
                        .setScale(6, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(","));
    }
}
