package liege.load;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where Liege keeps a user's files. The folders need not exist yet.
 *
 * @param data what must not be lost: the library, games and settings
 * @param cache what can be fetched or made again
 */
public record UserFolders(Path data, Path cache) {
    /** The platform's usual folders, or the one that the system property {@code liege.home} names. */
    public static UserFolders usual() {
        return of(System::getProperty, System::getenv);
    }

    /** Where the art is kept that saved games have no room for. */
    public Path art() {
        return data.resolve("art");
    }

    /** Everything in one folder. */
    public static UserFolders in(Path folder) {
        return new UserFolders(folder, folder.resolve("cache"));
    }

    static UserFolders of(UnaryOperator<@Nullable String> property, UnaryOperator<@Nullable String> variable) {
        String chosen = property.apply("liege.home");
        if (chosen != null && !chosen.isBlank()) {
            return in(Path.of(chosen).toAbsolutePath());
        }
        Path user = Path.of(String.valueOf(property.apply("user.home")));
        String system = String.valueOf(property.apply("os.name")).toLowerCase(Locale.ROOT);
        if (system.startsWith("mac")) {
            return new UserFolders(
                    user.resolve("Library/Application Support/Liege"), user.resolve("Library/Caches/Liege"));
        } else if (system.startsWith("windows")) {
            return new UserFolders(
                    absolute(variable.apply("APPDATA"), user.resolve("AppData/Roaming"))
                            .resolve("Liege"),
                    absolute(variable.apply("LOCALAPPDATA"), user.resolve("AppData/Local"))
                            .resolve("Liege/cache"));
        }
        return new UserFolders(
                absolute(variable.apply("XDG_DATA_HOME"), user.resolve(".local/share"))
                        .resolve("liege"),
                absolute(variable.apply("XDG_CACHE_HOME"), user.resolve(".cache"))
                        .resolve("liege"));
    }

    private static Path absolute(@Nullable String named, Path otherwise) {
        return named != null && Path.of(named).isAbsolute() ? Path.of(named) : otherwise;
    }
}
