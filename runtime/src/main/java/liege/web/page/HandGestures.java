package liege.web.page;

import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.engine.Refusal;
import liege.engine.View;
import liege.seat.CommandEntries;
import liege.seat.DraggedPieces;
import liege.seat.DropOutcome;
import liege.seat.FreeTablePicker;
import liege.seat.FreeTableSeat;
import liege.seat.Hit;
import liege.seat.MapDistances;
import liege.seat.MapSurface;
import liege.seat.MenuEntry;
import liege.seat.PartialAction;
import liege.seat.PickSurface;
import liege.seat.PileMenu;
import liege.seat.Prompts;
import liege.table.Arrangement;
import liege.table.PieceLook;
import liege.table.PieceSpot;
import liege.table.Trays;
import org.jspecify.annotations.Nullable;

/**
 * Answers one gesture on the free table, with the menus and drops that the window has. An entry that asks a question
 * is run again for each answer, so nothing waits on the server.
 */
final class HandGestures implements Prompts {
    private final PageDisplay kit;
    private final boolean turned;
    private final Gesture gesture;
    private final FreeTableSeat hand;
    private final Iterator<String> answers;
    private final List<String> actions = new ArrayList<>();
    private @Nullable Question question;
    private @Nullable String browse;
    private @Nullable String refusal;
    private boolean carry;
    private boolean found;

    /** An entry of a menu; without a name, a gap. */
    record Entry(String name, String text, String key, List<Entry> more, String tip, boolean enabled, boolean listed) {
        static Entry of(MenuEntry entry) {
            return new Entry(
                    entry.name(),
                    entry.text(),
                    entry.key(),
                    entry.more().stream().map(Entry::of).toList(),
                    entry.tip(),
                    entry.enabled(),
                    entry.listed());
        }
    }

    /** Asks for a text, or with limits for a number. */
    record Question(
            String text,
            String suggested,
            @Nullable Integer least,
            @Nullable Integer most) {}

    /**
     * What the page should do next.
     *
     * @param browse a place to look through
     * @param carry whether to pick up what was pointed at
     * @param found whether there was an entry to run
     */
    record Outcome(
            List<String> actions,
            @Nullable Question question,
            @Nullable String browse,
            boolean carry,
            boolean found) {}

    HandGestures(PageDisplay kit, View view, boolean turned, Gesture gesture) {
        this.kit = kit;
        this.turned = turned;
        this.gesture = gesture;
        answers = gesture.answers().iterator();
        hand = new FreeTableSeat(kit, view, actions::add, reason -> refusal = reason);
        hand.show(view, false);
    }

    static List<Entry> buttons(PageDisplay kit, View view) {
        HandGestures asking = new HandGestures(kit, view, false, Gesture.buttons());
        return new CommandEntries(asking.hand, asking)
                .toolbar().stream().map(Entry::of).toList();
    }

    List<Entry> menu() throws Refusal {
        return entries().stream().map(Entry::of).toList();
    }

    Outcome run() throws Refusal {
        List<MenuEntry> entries = entries();
        String key = gesture.text();
        Optional<MenuEntry> chosen = key == null
                ? Optional.empty()
                : flat(entries)
                        .filter(entry -> !key.isEmpty() && entry.key().equals(key))
                        .findFirst();
        for (String name : gesture.path()) {
            chosen = entries.stream().filter(entry -> entry.name().equals(name)).findFirst();
            entries = chosen.map(MenuEntry::more).orElse(List.of());
        }
        return run(chosen);
    }

    /** Gives the command of a piece's button, if there is one at the point. */
    Outcome press() throws Refusal {
        Gesture.Pick pick = gesture.pick(0);
        return run(new FreeTablePicker(hand, place -> browse = place)
                .button(surface(pick, pick.in(hand.view())), point(pick)));
    }

    private Outcome run(Optional<MenuEntry> chosen) throws Refusal {
        found = chosen.isPresent();
        chosen.ifPresent(entry -> entry.run().run());
        return outcome();
    }

    private static Point point(Gesture.Pick pick) {
        return new Point((int) Math.round(pick.x()), (int) Math.round(pick.y()));
    }

    private static Stream<MenuEntry> flat(List<MenuEntry> entries) {
        return entries.stream().flatMap(entry -> Stream.concat(Stream.of(entry), flat(entry.more())));
    }

    Outcome drop() throws Refusal {
        Hit from = gesture.pick(0).in(hand.view());
        Gesture.Pick to = gesture.pick(1);
        List<String> fresh = gesture.fresh();
        List<View.Piece> moving = from.pieces().stream()
                .filter(piece -> !kit.pieces().trait(piece.kind()).fixed())
                .toList();
        PieceSpot held = fresh.isEmpty()
                ? spot(from.with(moving))
                : spot("", List.of(), kit.pieces().front(fresh.get(0), fresh.size() > 1 ? fresh.get(1) : null));
        if (held == null || (fresh.isEmpty() && moving.isEmpty() && !PileMenu.isPile(from.place()))) {
            return outcome();
        }
        String named = !fresh.isEmpty()
                ? ""
                : moving.isEmpty() ? held.place() : String.join(",", FreeTableSeat.handles(moving));
        DraggedPieces cargo = DraggedPieces.loose(named, held, 1);
        if (surface(to, from) instanceof MapSurface board) {
            hand.act(DropOutcome.onMap(
                            hand,
                            cargo,
                            board,
                            new Point2D.Double(to.x(), to.y()),
                            !gesture.precise(),
                            false,
                            new MapDistances(hand.landings))
                    .action());
        } else if (to.place() != null && !cargo.isNew()) {
            hand.act(DropOutcome.into(hand, cargo, to.place(), this, held.frame(), false)
                    .action());
        }
        return outcome();
    }

    private Outcome outcome() throws Refusal {
        if (refusal != null) {
            throw new Refusal(refusal);
        }
        return new Outcome(question == null ? actions : List.of(), question, browse, carry, found);
    }

    /** With nothing pointed at, they are the table's buttons. */
    private List<MenuEntry> entries() throws Refusal {
        if (gesture.picks().isEmpty()) {
            return new CommandEntries(hand, this).toolbar();
        }
        Gesture.Pick pick = gesture.pick(0);
        Hit hit = pick.in(hand.view());
        hand.select(FreeTableSeat.handles(hit.pieces()));
        return new FreeTablePicker(hand, place -> browse = place)
                .orders(surface(pick, hit), hit, point(pick), () -> carry = true);
    }

    private PickSurface surface(Gesture.Pick pick, Hit hit) {
        return kit.module().maps().stream()
                .filter(map -> map.id().equals(pick.map()))
                .findFirst()
                .map(map -> kit.shapes(map, turned))
                .<PickSurface>map(shapes ->
                        new PageSurface.OfMap(hit, this, shapes, new Arrangement(shapes, kit.pieces(), hand.view())))
                .orElseGet(() -> new PageSurface(hit, spot(hit), this));
    }

    /** The first of the pieces, or else the top of the place. */
    private @Nullable PieceSpot spot(Hit hit) {
        String place = Objects.toString(hit.place(), "");
        return hit.pieces().isEmpty()
                ? hand.place(place)
                        .flatMap(pile -> Trays.contents(pile, kit.pieces(), false).stream()
                                .findFirst())
                        .orElse(null)
                : spot(place, hit.pieces(), PieceLook.of(hit.pieces().get(0)));
    }

    private PieceSpot spot(String place, List<View.Piece> pieces, PieceLook look) {
        return new PieceSpot(place, pieces, look, kit.pieces().size(look), 1);
    }

    @Override
    public Optional<Integer> number(String text, int suggested, int least, int most) {
        return ask(new Question(text, String.valueOf(suggested), least, most))
                .filter(answer -> answer.matches("-?\\d{1,9}"))
                .map(Integer::valueOf);
    }

    @Override
    public Optional<String> text(String text, String suggested) {
        return ask(new Question(text, suggested, null, null));
    }

    private Optional<String> ask(Question asked) {
        if (answers.hasNext()) {
            return Optional.of(answers.next());
        }
        question = asked;
        return Optional.empty();
    }

    @Override
    public Optional<PartialAction> complete(PartialAction offer, View view) {
        throw new UnsupportedOperationException("the page asks for open arguments by itself");
    }
}
