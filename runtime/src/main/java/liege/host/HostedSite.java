package liege.host;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a {@link HostServer} serves. A game's id is the part of the path before its token. Any thread may ask. */
public interface HostedSite {
    /** Where a game is kept, or null if there is none. */
    @Nullable
    Path folder(String id);

    /** The game in that folder, in play. It is asked for only on behalf of somebody who holds an invitation to it. */
    HostedGame game(String id) throws IOException;

    /** Answers a request that names no invitation, or leaves it with null. */
    default @Nullable WebReply answer(WebRequest request) throws IOException {
        return null;
    }

    /** Likewise for a request through an invitation that holds. The seat is null for a spectator. */
    default @Nullable WebReply answer(WebRequest request, GamePath path, @Nullable String seat) throws IOException {
        return null;
    }
}
