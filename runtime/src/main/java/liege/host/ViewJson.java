package liege.host;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.stream.Stream;
import liege.engine.Action;
import liege.engine.Result;
import liege.engine.View;
import org.jspecify.annotations.Nullable;

/** A view as the protocol spells it. The fields are named one by one, since programs outside rely on them. */
final class ViewJson {
    private final ObjectMapper json;

    ViewJson(ObjectMapper json) {
        this.json = json;
    }

    static void texts(ArrayNode array, Stream<String> texts) {
        texts.forEach(array::add);
    }

    JsonNode of(@Nullable Result result) {
        if (result == null) {
            return json.nullNode();
        }
        ObjectNode node = json.createObjectNode();
        texts(node.putArray("winners"), result.winners().stream());
        return node.put("reason", result.reason());
    }

    ObjectNode of(View view) {
        ObjectNode node = json.createObjectNode().put("seat", view.seat()).put("scenario", view.scenario());
        node.set("options", json.valueToTree(view.options()));
        node.put("at", view.at());
        texts(node.putArray("toAct"), view.toAct().stream());
        node.put("prompt", view.prompt());
        texts(
                node.putArray("actions"),
                view.actions().stream()
                        .filter(action -> !action.convenience() && !action.open())
                        .map(Action::text));
        node.putArray("places").addAll(view.places().stream().map(this::place).toList());
        node.set("tracks", json.valueToTree(view.tracks()));
        node.set("variables", json.valueToTree(view.variables()));
        node.putArray("log").addAll(view.log().stream().map(this::line).toList());
        node.set("result", of(view.result()));
        texts(node.putArray("status"), view.display().status().stream());
        ArrayNode marks = node.putArray("marks");
        view.display()
                .marks()
                .forEach(mark -> marks.addObject()
                        .put("space", mark.space())
                        .put("towards", mark.towards())
                        .put("seat", mark.seat())
                        .put("symbol", mark.symbol())
                        .put("text", mark.text()));
        return node;
    }

    private ObjectNode place(View.Place place) {
        ObjectNode node = json.createObjectNode()
                .put("id", place.id())
                .put("role", place.role().name().toLowerCase(Locale.ROOT))
                .put("owner", place.owner())
                .put("screened", place.screened())
                .put("unseen", place.unseen());
        node.putArray("pieces").addAll(place.pieces().stream().map(this::piece).toList());
        return node;
    }

    private ObjectNode piece(View.Piece piece) {
        return json.createObjectNode()
                .put("handle", piece.handle())
                .put("id", piece.id())
                .put("owner", piece.owner())
                .put("set", piece.set())
                .put("kind", piece.kind())
                .put("face", piece.face())
                .put("revealed", piece.revealed());
    }

    private ObjectNode line(View.Line line) {
        ObjectNode node = json.createObjectNode().put("step", line.step()).put("text", line.text());
        texts(node.putArray("spaces"), line.spaces().stream());
        node.putArray("shown").addAll(line.shown().stream().map(this::piece).toList());
        return node;
    }
}
