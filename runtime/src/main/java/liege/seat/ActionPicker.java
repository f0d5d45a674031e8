package liege.seat;

import java.awt.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import liege.engine.View;
import org.jspecify.annotations.Nullable;

/** Turns what a person points at, with mouse or keyboard, into one action. */
public final class ActionPicker {
    private final ModuleDisplay kit;
    private final List<? extends PickSurface> surfaces;
    private final Listener listener;
    private @Nullable NarrowedActions narrowing;
    private @Nullable String lifted;
    private List<String> noted = List.of();
    private Highlights lights = Highlights.NONE;
    private boolean leading;

    /** Hears how the choice goes. */
    public interface Listener {
        void narrowed(NarrowedActions now);

        void chose(String action);
    }

    public ActionPicker(ModuleDisplay kit, List<? extends PickSurface> surfaces, Listener listener) {
        this.kit = kit;
        this.surfaces = surfaces;
        this.listener = listener;
    }

    /** Starts on a view. A choice under way goes on if only other seats have acted, and the same things are legal. */
    public void offer(View view) {
        NarrowedActions before = narrowing;
        NarrowedActions now = NarrowedActions.of(view);
        if (before != null
                && Objects.equals(before.view().seat(), view.seat())
                && before.view().at() == view.at()
                && before.view().actions().equals(view.actions())) {
            for (Hit pick : before.picks()) {
                now = now.then(pick);
            }
        } else {
            lifted = null;
        }
        set(now);
    }

    public void note(List<String> places) {
        noted = places;
        light();
    }

    public void cancel() {
        lifted = null;
        surfaces.forEach(surface -> surface.fan(null));
        if (narrowing != null) {
            set(narrowing.afresh());
        }
    }

    public Highlights lights() {
        return lights;
    }

    /** What the rules say would come of choosing what is pointed at. */
    public Outlook outlook(Hit hit) {
        return narrowing == null ? Outlook.NONE : Outlook.of(narrowing, hit);
    }

    public boolean isCarrying() {
        return lifted != null;
    }

    public void click(PickSurface surface, Hit hit, Point where) {
        if (narrowing == null || (!lights.isLit(hit) && surface.unfold(hit))) {
            return;
        }
        NarrowedActions now = narrowing.decisions().then(hit).isEmpty() ? narrowing : narrowing.decisions();
        NarrowedActions next = now.then(hit);
        NarrowedActions fresh = now.afresh().decisions().then(hit).isEmpty()
                ? now.afresh()
                : now.afresh().decisions();
        boolean picking = !now.picks().isEmpty();
        boolean byPiece = namesAPiece(now, hit) || (next.isEmpty() && (!picking || namesAPiece(fresh, hit)));
        if (surface.fan(byPiece ? hit : null)) {
            set(next.isEmpty() ? now.afresh() : narrowing);
            if (!picking && !lights.isLit(hit) && !lights.places().isEmpty() && !now.hasJourneys()) {
                guess(now.then(hit.with(List.of()))).ifPresent(listener::chose);
            }
        } else if (!picking
                && !next.isEmpty()
                && !lights.isLit(hit)
                && guess(next).isPresent()) {
            // Only a convenience fits. Why the decision cannot be made with this is the more useful answer.
            attempt(next);
        } else if (!next.isEmpty()) {
            advance(next, surface, where);
        } else if (picking && hit.sameAs(now.picks().get(now.picks().size() - 1))) {
            cancel();
        } else if (picking && !hit.pieces().isEmpty() && !fresh.then(hit).isEmpty()) {
            advance(fresh.then(hit), surface, where);
        } else if (isOwn(hit, now) && now.hasJourneys()) {
            set(fresh.then(hit));
        } else {
            attempt(next);
        }
    }

    /** Picks up the top usable piece of what was hit, if there is anything to be done or tried with it. */
    public Optional<Hit> lift(Hit hit) {
        if (narrowing == null) {
            return Optional.empty();
        }
        NarrowedActions from = narrowing.afresh();
        List<View.Piece> force = hit.pieces().stream()
                .filter(piece -> lights.highlighted().contains(piece.handle()))
                .limit(1)
                .toList();
        // A force on the march is chosen already, so carrying it somewhere is pointing at that place.
        leading = !force.isEmpty() && !from.decisions().places().isEmpty();
        if (leading) {
            lifted = force.get(0).handle();
            set(from);
            return Optional.of(hit.with(force));
        }
        if (from.then(hit).isEmpty() && !narrowing.then(hit).unfinished().isEmpty()) {
            from = narrowing;
        }
        Set<String> usable = from.handles();
        Hit top = hit.with(hit.pieces().stream()
                .sorted(Comparator.comparing(piece -> !usable.contains(piece.handle())))
                .limit(1)
                .toList());
        NarrowedActions held = from.then(top);
        if (held.isEmpty() && !(isOwn(top, held) && held.hasJourneys())) {
            return Optional.empty();
        }
        lifted = top.pieces().isEmpty() ? "" : top.pieces().get(0).handle();
        set(held);
        return Optional.of(top);
    }

    /** Puts down what was lifted. An action that names only the piece is made by dropping it off the board. */
    public void drop(PickSurface surface, Hit hit, Point where) {
        NarrowedActions held = narrowing;
        String carried = lifted;
        lifted = null;
        if (leading) {
            light();
            if (hit.place() != null
                    && hit.pieces().stream().noneMatch(piece -> piece.handle().equals(carried))) {
                click(surface, hit.with(List.of()), where);
            }
            return;
        }
        if (held == null || held.picks().isEmpty()) {
            return;
        }
        NarrowedActions next = held.then(hit);
        boolean offTheMap = held.picks().get(held.picks().size() - 1).point() == null;
        boolean home = hit.place() != null
                && hit.place().equals(held.picks().get(held.picks().size() - 1).place());
        if (!next.isEmpty()) {
            advance(next, surface, where);
        } else if (home) {
            set(held);
        } else if (!held.offers().isEmpty()
                && (surface.isTray() || (offTheMap && held.unfinished().isEmpty()))) {
            conclude(held, surface, where);
        } else if (!held.offers().isEmpty() && held.decisions().unfinished().isEmpty()) {
            set(held);
        } else {
            attempt(next);
        }
    }

    /** Opens a menu of all that can be done with what was hit. */
    public void menu(PickSurface surface, Hit hit, Point where) {
        if (narrowing == null) {
            return;
        }
        NarrowedActions next =
                narrowing.then(hit).isEmpty() ? narrowing.afresh().then(hit) : narrowing.then(hit);
        if (next.isEmpty() && Outlook.withheld(next.view(), hit).isEmpty()) {
            cancel();
            return;
        }
        set(next.isEmpty() ? next.afresh() : next);
        List<MenuEntry> further = new ArrayList<>();
        for (String verb : next.unfinished()) {
            String text = next.view().actions().stream()
                            .filter(action -> action.verb().equals(verb))
                            .findFirst()
                            .map(kit.names()::verb)
                            .orElse(verb)
                    + "…";
            further.add(new MenuEntry("verb:" + verb, text, "", () -> set(next.only(verb))));
        }
        surface.choose(next.offers(), offer -> take(offer, surface.prompts()), further, hit, where);
    }

    /** Makes an action, after asking for any open arguments. */
    public void take(PartialAction offer, Prompts prompts) {
        NarrowedActions now = narrowing;
        if (now != null) {
            prompts.complete(offer, now.view()).ifPresent(whole -> {
                set(now.afresh());
                listener.chose(
                        offer.action().open() ? whole.text() : offer.action().text());
            });
        }
    }

    private void advance(NarrowedActions next, PickSurface surface, Point where) {
        if (next.unfinished().isEmpty()) {
            conclude(next, surface, where);
        } else {
            if (next.handles().isEmpty()) {
                // An open stack could cover the place that is wanted next.
                surface.fan(null);
            }
            set(next);
        }
    }

    private void conclude(NarrowedActions done, PickSurface surface, Point where) {
        set(done);
        Hit last = done.picks().get(done.picks().size() - 1);
        // A card with one use left still gets a menu, which says why it lacks the others.
        if (done.offers().size() == 1 && Outlook.withheld(done.view(), last).isEmpty()) {
            take(done.offers().get(0), surface.prompts());
        } else {
            surface.choose(done.offers(), offer -> take(offer, surface.prompts()), List.of(), last, where);
        }
    }

    private void attempt(NarrowedActions wrong) {
        set(wrong.afresh());
        guess(wrong).ifPresent(listener::chose);
    }

    private Optional<String> guess(NarrowedActions wrong) {
        return wrong.attempt(wrong.picks(), kit.pieces());
    }

    private static boolean namesAPiece(NarrowedActions among, Hit hit) {
        Set<String> handles = among.handles();
        return hit.pieces().stream().anyMatch(piece -> handles.contains(piece.handle()));
    }

    private static boolean isOwn(Hit hit, NarrowedActions among) {
        return hit.point() != null
                && hit.pieces().stream()
                        .anyMatch(piece ->
                                Objects.equals(piece.owner(), among.view().seat()));
    }

    private void set(NarrowedActions now) {
        narrowing = now;
        light();
        listener.narrowed(now);
    }

    private void light() {
        if (narrowing != null) {
            NarrowedActions lit = narrowing.lit();
            lights = new Highlights(
                    lit.places(),
                    lit.handles(),
                    lit.picks(),
                    lifted,
                    lit.notes(),
                    Set.copyOf(lit.view().display().highlighted()),
                    noted);
            surfaces.forEach(surface -> surface.light(lights));
        }
    }
}
