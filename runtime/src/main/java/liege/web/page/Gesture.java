package liege.web.page;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.engine.Refusal;
import liege.engine.View;
import liege.seat.Hit;
import org.jspecify.annotations.Nullable;

/**
 * What the page asks about, when it cannot tell by itself. None of it changes the game: where the answer holds actions,
 * the page goes on to send them.
 *
 * @param picks what has been pointed at; for a drop, what is carried and then where it lands
 * @param path the names of a menu's entry and of the submenus that it is in
 * @param text the key of an entry, in place of a path; what the palette is searched for; or a refusal to translate
 * @param answers to the questions that the entry has asked so far
 * @param fresh the kind of a piece from the palette, and its owner if it has one
 * @param precise whether a drop stays where it is, and snaps to nothing
 * @param page of the palette
 */
record Gesture(
        @Nullable Kind kind,
        List<Pick> picks,
        List<String> path,
        @Nullable String text,
        List<String> answers,
        List<String> fresh,
        boolean precise,
        int page) {
    private static final int MOST_PICKS = 16;

    enum Kind {
        ABOUT,
        PHRASE,
        ATTEMPT,
        ACTIONS,
        SEEN,
        TURN,
        MENU,
        RUN,
        PRESS,
        DROP,
        PALETTE
    }

    /** A place, some pieces by their handles, or a point of a map as the seat sees it. */
    record Pick(
            @Nullable String place,
            List<String> pieces,
            @Nullable String map,
            double x,
            double y) {
        /** Handles that the view lacks are passed over, as the page may be a view behind. */
        Hit in(View view) {
            Map<String, View.Piece> known = new HashMap<>();
            view.places().forEach(each -> each.pieces().forEach(piece -> known.put(piece.handle(), piece)));
            return new Hit(
                    place,
                    pieces.stream()
                            .distinct()
                            .flatMap(handle -> Stream.ofNullable(known.get(handle)))
                            .toList(),
                    null);
        }
    }

    static Gesture read(JsonNode json) throws Refusal {
        try {
            Gesture gesture = json.isObject() ? PageJson.read(json, Gesture.class) : null;
            if (gesture == null || gesture.kind() == null || gesture.picks().size() > MOST_PICKS) {
                throw new Refusal("a gesture needs a kind, and has at most " + MOST_PICKS + " picks");
            }
            return gesture;
        } catch (JsonProcessingException e) {
            throw new Refusal("this is no gesture of the page: " + e.getOriginalMessage());
        }
    }

    /** Asks for the table's buttons. */
    static Gesture buttons() {
        return new Gesture(Kind.MENU, List.of(), List.of(), null, List.of(), List.of(), false, 0);
    }

    Pick pick(int index) throws Refusal {
        if (index >= picks.size()) {
            throw new Refusal("this gesture lacks a pick");
        }
        return picks.get(index);
    }
}
