package liege.host;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.load.Resumed;
import liege.model.Seat;
import org.jspecify.annotations.Nullable;

/** Answers the requests of the referee protocol, one JSON object at a time. A refused request changes nothing. */
public final class Referee {
    private static final List<String> OPS = List.of("new", "legal", "do", "undo", "resign", "view", "save", "load");

    private final Rules rules;
    private @Nullable Game game;

    public Referee(Rules rules) {
        this.rules = rules;
    }

    /** The reply, on one line. */
    public String answer(String line) {
        try {
            return reply(new ProtocolRequest(ProtocolJson.parse(line))).toString();
        } catch (JsonProcessingException e) {
            return refusal("this line is not JSON: " + e.getOriginalMessage());
        } catch (Refusal | IOException | InvalidPathException e) {
            return refusal(Objects.toString(e.getMessage()));
        }
    }

    public String refusal(String reason) {
        return ProtocolJson.refusal(reason);
    }

    private ObjectNode reply(ProtocolRequest request) throws Refusal, IOException {
        ObjectNode reply = ProtocolJson.object().put("ok", true);
        String op = request.text("op");
        if (!OPS.contains(op)) {
            throw new Refusal("no op \"" + op + "\"; the ops are " + String.join(", ", OPS));
        }
        Game current = op.equals("new")
                ? rules.start(request.optionalText("scenario"), request.options(), request.seed())
                : op.equals("load") ? load(request, reply) : game;
        if (current == null) {
            throw new Refusal("there is no game yet; send {\"op\": \"new\"} first");
        }
        String seat = request.optionalText("seat");
        List<String> seats = current.module().seats().stream().map(Seat::id).toList();
        if (seat != null && !seats.contains(seat)) {
            throw new Refusal("no seat \"" + seat + "\"; the seats are " + String.join(", ", seats));
        }
        current.speak(Objects.requireNonNullElse(request.optionalText("language"), ""));
        switch (op) {
            case "legal" ->
                ViewJson.texts(
                        reply.putArray("actions"), current.legal(request.text("seat"), request.flag("all")).stream());
            case "do" ->
                current.apply(ProtocolJson.fresh(current, request.text("seat"), request), request.text("action"));
            case "undo" -> current.undo(ProtocolJson.fresh(current, request.text("seat"), request));
            case "resign" -> current.resign(request.text("seat"));
            case "view" -> reply.set("view", ProtocolJson.views().of(current, seat));
            case "save" -> current.save(Path.of(request.text("file")));
            default -> game = current;
        }
        ProtocolJson.standing(reply, current);
        if (seat != null || op.equals("new")) {
            reply.put("at", seat == null ? 0 : current.made(seat));
        }
        return reply;
    }

    private static Game load(ProtocolRequest request, ObjectNode reply) throws Refusal, IOException {
        Resumed resumed = Resumed.from(Path.of(request.text("file")));
        if (resumed.notice() != null) {
            reply.put("notice", resumed.notice());
        }
        return resumed.game();
    }
}
