package liege.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Game;
import liege.engine.Rules;
import liege.engine.SaveFile;
import liege.model.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A saved game, open again.
 *
 * @param notice what the players should be told, if it had to be opened from its snapshot or lacks some of its art
 */
public record Resumed(Game game, @Nullable String notice) {
    public static Resumed from(Path save) throws IOException {
        return from(save, id -> List.of());
    }

    /** Art that the save does not carry is also looked for in the modules that {@code copies} gives for an id. */
    public static Resumed from(Path save, Function<String, List<Path>> copies) throws IOException {
        SaveFile file = SaveFile.read(save);
        return from(file, rulesOf(file, save, copies));
    }

    /** Compiles the module that a save holds. Other saves of the same module and packs can be opened with the result. */
    public static Rules rulesOf(SaveFile file, Path save, Function<String, List<Path>> copies) throws IOException {
        Loaded loaded = Loaded.from(file.module(copies, UserFolders.usual().art()), file.packs());
        return loaded.rules()
                .orElseThrow(() -> new IOException(save + " is damaged: its module has an error, "
                        + loaded.problems().stream()
                                .filter(Problem::isError)
                                .findFirst()
                                .orElseThrow()));
    }

    public static Resumed from(SaveFile file, Rules rules) throws IOException {
        SaveFile.Opened opened = file.resume(rules);
        String notice = Stream.concat(
                        Stream.ofNullable(opened.notice()),
                        SaveFile.lack(opened.game()).map(lack -> lack + ".").stream())
                .collect(Collectors.joining("\n"));
        return new Resumed(opened.game(), notice.isEmpty() ? null : notice);
    }
}
