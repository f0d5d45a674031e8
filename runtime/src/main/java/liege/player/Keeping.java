package liege.player;

import java.nio.file.Path;
import liege.library.KeptGames;
import liege.library.KeptGames.Kept;
import liege.library.Post;
import liege.load.Home;
import org.jspecify.annotations.Nullable;

/**
 * Where a game is kept as its window opens.
 *
 * @param file the user's own save of it, which only Save writes
 * @param library where it saves itself; null for a designer's trial
 * @param entry its place there, if it has one yet
 */
record Keeping(
        @Nullable Path file,
        @Nullable KeptGames library,
        @Nullable Kept entry,
        Post post) {
    static Keeping inLibrary() {
        return new Keeping(null, KeptGames.in(Home.usual()), null, Post.NONE);
    }

    static Keeping only(@Nullable Path file) {
        return new Keeping(file, null, null, Post.NONE);
    }

    /** Another game in the same library. */
    Keeping apart(Post now) {
        return new Keeping(null, library, null, now);
    }
}
