package liege.host;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import liege.engine.Action;
import liege.engine.ActionPreview;
import liege.engine.Game;
import liege.engine.LineDetail;
import liege.engine.Result;
import liege.engine.View;
import liege.model.Point;
import liege.model.Pose;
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

    ObjectNode of(Game game, @Nullable String seat) {
        View view = game.view(seat);
        ObjectNode node = of(view);
        if (seat != null && view.table() != null) {
            texts(node.putArray("actions"), game.legal(seat, false).stream());
        }
        return node;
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
        ObjectNode previews = node.putObject("previews");
        view.actions().stream()
                .filter(action -> !action.preview().equals(ActionPreview.NONE))
                .forEach(action -> previews.set(action.text(), json.valueToTree(action.preview())));
        node.set("withheld", json.valueToTree(view.display().withheld()));
        node.set("overlays", json.valueToTree(view.display().overlays()));
        if (view.table() != null) {
            node.set("table", json.valueToTree(view.table()));
        }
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
        ObjectNode node = json.createObjectNode()
                .put("handle", piece.handle())
                .put("id", piece.id())
                .put("owner", piece.owner())
                .put("set", piece.set())
                .put("kind", piece.kind())
                .put("face", piece.face())
                .put("revealed", piece.revealed());
        Pose pose = piece.pose();
        if (!pose.equals(Pose.PLAIN)) {
            ObjectNode lying = node.putObject("pose");
            lying.set("at", json.valueToTree(pose.at() == null ? null : pair(pose.at())));
            lying.put("angle", pose.angle()).put("label", pose.label());
            lying.set("states", json.valueToTree(pose.states()));
            lying.put("moved", pose.moved());
            if (pose.onlyFor() != null) {
                lying.put("onlyFor", pose.onlyFor());
            }
            if (pose.worked() != null) {
                lying.set("worked", json.valueToTree(pose.worked()));
            }
            lying.set(
                    "trail",
                    json.valueToTree(pose.trail().stream().map(ViewJson::pair).toList()));
            lying.put("height", pose.height()).put("faceDown", pose.faceDown()).put("keeper", pose.keeper());
        }
        return node;
    }

    private static List<Double> pair(Point point) {
        return List.of(point.x(), point.y());
    }

    ObjectNode line(View.Line line) {
        ObjectNode node = json.createObjectNode().put("step", line.step()).put("text", line.text());
        texts(node.putArray("spaces"), line.spaces().stream());
        node.putArray("shown").addAll(line.shown().stream().map(this::piece).toList());
        if (!line.detail().equals(LineDetail.NONE)) {
            node.set("detail", json.valueToTree(line.detail()));
        }
        return node;
    }
}
