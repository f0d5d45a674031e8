package liege.player.match;

import java.nio.file.Path;
import liege.library.ByFileStatus;
import liege.library.KeptGames;
import liege.library.KeptGames.Kept;
import liege.load.UserFolders;
import org.jspecify.annotations.Nullable;

/**
 * Where a game is kept as its window opens.
 *
 * @param file the user's own save of it, which only Save writes
 * @param library where it saves itself; null for a designer's trial
 * @param entry its place there, if it has one yet
 */
public record SaveLocation(
        @Nullable Path file,
        @Nullable KeptGames library,
        @Nullable Kept entry,
        ByFileStatus post) {
    public static SaveLocation inLibrary() {
        return new SaveLocation(null, KeptGames.in(UserFolders.usual()), null, ByFileStatus.NONE);
    }

    public static SaveLocation only(@Nullable Path file) {
        return new SaveLocation(file, null, null, ByFileStatus.NONE);
    }

    /** Another game in the same library. */
    public SaveLocation apart(ByFileStatus now) {
        return new SaveLocation(null, library, null, now);
    }
}
