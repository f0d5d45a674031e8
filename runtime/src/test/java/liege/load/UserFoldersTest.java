package liege.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UserFoldersTest {
    private static final Path USER = Path.of("/ana").toAbsolutePath();

    private static UserFolders on(String system, Map<String, String> variables) {
        return UserFolders.of(Map.of("os.name", system, "user.home", USER.toString())::get, variables::get);
    }

    @Test
    void eachPlatformHasItsUsualFolders() {
        assertThat(on("Linux", Map.of()))
                .isEqualTo(new UserFolders(USER.resolve(".local/share/liege"), USER.resolve(".cache/liege")));
        assertThat(on("Mac OS X", Map.of()).data()).isEqualTo(USER.resolve("Library/Application Support/Liege"));
        assertThat(on("Windows 11", Map.of("APPDATA", USER.resolve("roams").toString()))
                        .data())
                .isEqualTo(USER.resolve("roams/Liege"));
    }

    @Test
    void aVariableCountsOnlyIfItIsAnAbsolutePath() {
        assertThat(on("Linux", Map.of("XDG_DATA_HOME", USER.resolve("d").toString(), "XDG_CACHE_HOME", "")))
                .isEqualTo(new UserFolders(USER.resolve("d/liege"), USER.resolve(".cache/liege")));
    }

    @Test
    void thePropertyOverridesThemAll() {
        assertThat(UserFolders.of(Map.of("liege.home", USER.toString())::get, Map.of("XDG_DATA_HOME", "/x")::get))
                .isEqualTo(new UserFolders(USER, USER.resolve("cache")));
    }
}
