package liege.host;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Objects;
import liege.engine.View;
import liege.seat.BotHint;
import org.jspecify.annotations.Nullable;

/** A client's copy of what it has been told. Its listener hears only what is new, however often the client rejoins. */
final class ClientState {
    private final Client.Listener listener;
    private @Nullable View view;
    private @Nullable Presence presence;
    private @Nullable UndoRequest undo;
    private int lastChat;

    ClientState(Client.Listener listener) {
        this.listener = listener;
    }

    View view() {
        return Objects.requireNonNull(view);
    }

    /** Takes in the reply to a join. */
    void reset(View now, JsonNode reply) throws IOException {
        boolean first = view == null;
        show(now);
        presence(reply.path("presence"));
        for (JsonNode line : reply.path("chat")) {
            chat(line);
        }
        if (reply.hasNonNull("undo")) {
            undo(reply.path("undo"), first);
        }
    }

    void hear(JsonNode event) throws IOException {
        switch (event.path("event").asText()) {
            case "update" -> show(ProtocolJson.read(event, ViewChange.class).applyTo(view()));
            case "presence" -> presence(event);
            case "chat" -> chat(event);
            case "undo" -> undo(event, false);
            case "hint" -> hint(event);
            default -> {
                // A later release may have more to say.
            }
        }
    }

    private void show(View now) {
        if (!now.equals(view)) {
            view = now;
            listener.view(now);
        }
    }

    private void presence(JsonNode node) throws IOException {
        Presence now = ProtocolJson.read(node, Presence.class);
        if (!now.equals(presence)) {
            presence = now;
            listener.presence(now);
        }
    }

    private void chat(JsonNode node) throws IOException {
        Chat line = ProtocolJson.read(node, Chat.class);
        if (line.number() > lastChat) {
            lastChat = line.number();
            listener.chat(new Chat(
                    line.number(), line.seat(), Chat.plain(line.name()), Chat.plain(line.text()), line.time()));
        }
    }

    private void hint(JsonNode node) throws IOException {
        if (node.has("error")) {
            listener.noHint(Chat.plain(node.path("error").asText()));
        } else {
            listener.hint(ProtocolJson.read(node, BotHint.class));
        }
    }

    private void undo(JsonNode node, boolean onlyIfOpen) throws IOException {
        UndoRequest now = ProtocolJson.read(node, UndoRequest.class);
        boolean news = !now.equals(undo) && (!onlyIfOpen || now.state() == UndoRequest.State.OPEN);
        undo = now;
        if (news) {
            listener.undo(now);
        }
    }
}
