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

    /** Has the first say on each request that opens no socket; null leaves it to the games. */
    default @Nullable WebReply answer(WebRequest request) throws IOException {
        return null;
    }
}
