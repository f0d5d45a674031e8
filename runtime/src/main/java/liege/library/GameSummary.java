package liege.library;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import liege.engine.Game;

/**
 * What the library knows of a game without opening it.
 *
 * @param game its {@link Game#id}
 * @param mark tells its record of decisions from any other
 * @param toAct the seats that may act, by id
 * @param people the seats that people at this screen hold
 * @param absent those of people who play by file; bots have the rest
 * @param bot the name of their strength
 */
public record GameSummary(
        String game,
        String module,
        String version,
        String title,
        int length,
        String mark,
        List<String> toAct,
        boolean over,
        List<String> people,
        List<String> absent,
        String bot,
        ByFileStatus post) {
    public static GameSummary of(Game game, List<String> people, List<String> absent, String bot, ByFileStatus post) {
        return new GameSummary(
                game.id(),
                game.module().id(),
                game.module().version(),
                game.module().title(),
                game.length(),
                mark(game, game.length()),
                game.toAct(),
                game.result() != null,
                people,
                absent,
                bot,
                post);
    }

    /** Whether a game is this one, as it stands here or further on. */
    public boolean leadsTo(Game other) {
        return game.equals(other.id())
                && version.equals(other.module().version())
                && length <= other.length()
                && mark.equals(mark(other, Math.max(0, length)));
    }

    private static String mark(Game game, int length) {
        return UUID.nameUUIDFromBytes(
                        game.decisions().subList(0, length).toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
