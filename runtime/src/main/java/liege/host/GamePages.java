package liege.host;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import liege.engine.Refusal;
import liege.engine.View;
import org.jspecify.annotations.Nullable;

/** Shows hosted games in a browser. It is given a game's module and one viewer's views, so it has no secret to leak. */
public interface GamePages {
    /** For a host that speaks only the protocol. */
    GamePages NONE = new GamePages() {
        @Override
        public @Nullable WebReply get(
                HostedModule module, @Nullable String seat, String path, Map<String, String> query) {
            return null;
        }

        @Override
        public Feed feed(HostedModule module, @Nullable String seat, String language) throws Refusal {
            throw new Refusal("this host serves no page");
        }
    };

    /**
     * What is at a path below an invitation's address, or null for nothing. It may take a while, and is called on many
     * threads at once.
     *
     * @param seat null for a spectator
     * @param path empty for the page itself
     */
    @Nullable
    WebReply get(HostedModule module, @Nullable String seat, String path, Map<String, String> query) throws IOException;

    /** Called when a page joins. */
    Feed feed(HostedModule module, @Nullable String seat, String language) throws Refusal;

    /** What one connection's page is told. It is used on the game's thread alone. */
    interface Feed {
        /** The view on joining, and whenever it has changed. */
        JsonNode show(View view);

        /** Answers {@code page} with the present view, and {@code replay} with the view at that step. */
        JsonNode answer(JsonNode request, View view) throws Refusal;
    }
}
