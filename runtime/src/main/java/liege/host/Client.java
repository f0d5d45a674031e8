package liege.host;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.util.concurrent.CompletableFuture;
import liege.engine.View;
import liege.load.UserFolders;
import liege.model.Module;
import liege.seat.BotHint;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/**
 * Plays one seat of a hosted game, or watches it. Every method returns at once, on any thread. Requests go in order, and
 * each ends either done, after the listener has had the new view, or with a {@link liege.engine.Refusal}. One that is on
 * its way when the connection is lost is settled on reconnecting, and never applied twice.
 */
public final class Client implements Closeable {
    /** The reason for refusing a request while there is no connection. */
    public static final String OFFLINE = "there is no connection to the host";

    /** The reason for refusing one that was lost with the connection, when the game has changed since. */
    public static final String OVERTAKEN = "the connection was lost, and the game has moved on";

    /**
     * What is needed to show the game.
     *
     * @param module with the scenario's changes
     * @param seat null for a spectator
     */
    public record Arrival(
            Module module, ModuleFiles files, @Nullable String seat) {}

    /** Hears of the game, on the client's own thread. On joining: progress, arrived, view, presence, chat, undo, link. */
    public interface Listener {
        /** So many bytes of the module have come. It is not called if the module is in the cache. */
        default void progress(long bytes, long total) {}

        /** Called once, before any view. */
        default void arrived(Arrival arrival) {}

        /** The whole view, whenever it has changed. */
        default void view(View view) {}

        default void presence(Presence presence) {}

        /** Each line once, in order, starting with the latest 200 from before joining. */
        default void chat(Chat line) {}

        /** Whenever a request opens or changes. On first joining, only an open one is told. */
        default void undo(UndoRequest request) {}

        /** The answer to {@link Client#hint}. None comes if the view has changed or the connection was lost meanwhile. */
        default void hint(BotHint hint) {}

        /** Likewise, when the bot has none to give. */
        default void noHint(String reason) {}

        default void link(ConnectionStatus link) {}
    }

    private final ClientSession session;

    private Client(ClientSession session) {
        this.session = session;
    }

    /**
     * Starts to join. Closing it cancels that.
     *
     * @param name what the others see; it is cut to {@link Chat#LONGEST_NAME} characters
     * @param language that of views and of the rules' refusals, if the module has it
     */
    public static Client join(
            Invitation invitation, UserFolders home, String name, String language, Listener listener) {
        ObjectNode greeting = op("join").put("name", Chat.name(name)).put("language", language);
        ClientSession session = new ClientSession(invitation, home, greeting, listener);
        session.start();
        return new Client(session);
    }

    private static ObjectNode op(String op) {
        return ProtocolJson.object().put("op", op);
    }

    public CompletableFuture<View> act(String action) {
        return session.change(op("do").put("action", action), true);
    }

    /** Takes back this seat's last decision, if that needs nobody's consent. */
    public CompletableFuture<View> undo() {
        return session.change(op("undo"), true);
    }

    public CompletableFuture<View> resign() {
        return session.change(op("resign"), true);
    }

    /** Asks the other people's consent to take back so many of this seat's decisions. Bots always give theirs. */
    public CompletableFuture<View> askUndo(int count) {
        return session.change(op("ask-undo").put("count", count), true);
    }

    /** The seat that asked withdraws its request by not agreeing. */
    public CompletableFuture<View> answerUndo(UndoRequest request, boolean agree) {
        return session.change(op("answer-undo").put("number", request.number()).put("agree", agree), false);
    }

    public CompletableFuture<View> chat(String text) {
        return session.change(op("chat").put("text", text), false);
    }

    /** This seat's view just after a step of its log, from 0 to the {@link View.Line#step} of the last line. */
    public CompletableFuture<View> replay(int step) {
        return session.read(op("replay").put("step", step));
    }

    /** Asks what the bot would do, where {@link Presence#hints} allows it. It is done once the host has begun to think. */
    public CompletableFuture<View> hint(String language) {
        return session.read(op("hint").put("language", language));
    }

    /** The listener hears nothing new, and requests that are not settled are refused. */
    @Override
    public void close() {
        session.close();
    }
}
