package liege.web.page;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.engine.Refusal;
import liege.engine.View;
import liege.host.GamePages;
import liege.host.HostedModule;
import liege.model.Seat;
import liege.seat.Hit;
import liege.seat.PartialAction;
import liege.seat.PickTree;
import liege.seat.UnseenResults;
import org.jspecify.annotations.Nullable;

/** Keeps one page up to date. It is given that viewer's views and nothing else, so it can tell nothing else. */
final class PageFeed implements GamePages.Feed {
    private final HostedModule hosted;
    private final String language;
    private final PageDisplay kit;
    private final UnseenResults unseen = new UnseenResults();
    private SentScene sent = SentScene.NONE;
    private @Nullable View before;
    private @Nullable View shown;
    private boolean turned;

    /**
     * What has changed.
     *
     * @param game only in the first
     * @param scene a merge patch
     * @param kept how many lines of the log stay, before the new ones
     */
    private record Update(@Nullable GameOutline game, JsonNode scene, int kept, List<Scene.Line> log) {}

    PageFeed(HostedModule hosted, @Nullable String seat, String language) {
        this.hosted = hosted;
        this.language = language;
        kit = new PageDisplay(hosted, language);
        turned = kit.names().findSeat(seat).map(Seat::turned).orElse(false);
    }

    @Override
    public JsonNode show(View view) {
        View last = shown;
        List<View.Line> old = last == null ? List.of() : last.log();
        int kept = 0;
        while (kept < Math.min(old.size(), view.log().size())
                && old.get(kept).equals(view.log().get(kept))) {
            kept++;
        }
        if (last != null && last.at() != view.at()) {
            unseen.markSeen(last);
        }
        before = last;
        shown = view;
        return update(last == null ? GameOutline.of(hosted, kit, language, view) : null, view, kept);
    }

    private JsonNode update(@Nullable GameOutline game, View view, int kept) {
        SceneBuilder builder = new SceneBuilder(kit, view);
        SentScene scene = SentScene.of(builder.scene(before, turned, unseen.in(view)));
        JsonNode patch = sent.patchTo(scene);
        sent = scene;
        return PageJson.tree(new Update(
                game,
                patch,
                kept,
                view.log().stream().skip(kept).map(builder::line).toList()));
    }

    @Override
    public JsonNode answer(JsonNode request, View view) throws Refusal {
        if (request.path("op").asText().equals("replay")) {
            Scene past = new SceneBuilder(kit, view).scene(null, turned, new UnseenResults().in(view));
            return PageJson.tree(new Update(
                    null, sent.patchTo(SentScene.of(past)), view.log().size(), List.of()));
        }
        Gesture gesture = Gesture.read(request.path("gesture"));
        return PageJson.tree(
                switch (Objects.requireNonNull(gesture.kind())) {
                    case ABOUT -> kit.names().describe(gesture.pick(0).in(view), view);
                    case PHRASE -> kit.names().phrase(Objects.toString(gesture.text(), ""));
                    case ATTEMPT -> {
                        gesture.pick(0);
                        List<Hit> picks = gesture.picks().stream()
                                .map(pick -> pick.in(view))
                                .toList();
                        yield PickTree.attempt(view, picks, kit.pieces()).orElse("");
                    }
                    case ACTIONS ->
                        PickTree.Choice.of(
                                view.actions().stream()
                                        .map(action -> new PartialAction(action, Map.of()))
                                        .toList(),
                                kit.names());
                    case SEEN -> {
                        unseen.markSeen(view);
                        yield update(null, view, view.log().size());
                    }
                    case TURN -> {
                        turned = !turned;
                        yield update(null, view, view.log().size());
                    }
                    case MENU -> new HandGestures(kit, view, turned, gesture).menu();
                    case RUN -> new HandGestures(kit, view, turned, gesture).run();
                    case PRESS -> new HandGestures(kit, view, turned, gesture).press();
                    case DROP -> new HandGestures(kit, view, turned, gesture).drop();
                    case PALETTE -> PaletteScene.of(kit, view, gesture.page(), Objects.toString(gesture.text(), ""));
                });
    }
}
