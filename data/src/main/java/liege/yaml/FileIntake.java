package liege.yaml;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import liege.model.Problem;
import liege.model.Source;

/** Gathers the files of a folder or a packed module, within the limits. */
final class FileIntake {
    private static final Pattern CLUTTER = Pattern.compile(
            "(?is)\\..*|.*~|#.*#|~\\$.*|.*\\.(bak|orig|rej|swp|tmp)|__MACOSX|thumbs\\.db|ehthumbs\\.db|desktop\\.ini|Icon\r|\\$RECYCLE\\.BIN|.*:Zone\\.Identifier");
    private static final Pattern TEXT = Pattern.compile("(?is).*\\.(ya?ml|rules)");

    private final Path origin;
    private final Map<String, FilesByPath.Content> contents = new TreeMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private long textBytes;

    FileIntake(Path origin) {
        this.origin = origin;
    }

    /** Whether a file or folder of this name is hidden, or left behind by an editor or an operating system. */
    static boolean isClutter(String name) {
        return CLUTTER.matcher(name).matches();
    }

    /** Refuses a size that a file of this name may not have. */
    static void admit(String path, long size) throws IOException {
        int limit = TEXT.matcher(path).matches() ? Limits.TEXT_BYTES : Limits.FILE_BYTES;
        if (size < 0 || size > limit) {
            throw new IOException(say("it is over the limit of {0} MB", limit / Limits.MEGABYTE));
        }
    }

    /** Text is read at once, so that a game keeps the module it started with. Art is read {@code later}. */
    void add(String path, FilesByPath.Content now, FilesByPath.Content later) throws IOException {
        if (contents.size() >= Limits.FILES) {
            throw new IOException(say("{0} holds more than the limit of {1} files", origin, Limits.FILES));
        }
        contents.put(path, TEXT.matcher(path).matches() ? snapshot(now) : later);
        if (textBytes > Limits.ALL_TEXT_BYTES) {
            throw new IOException(say(
                    "{0} holds more than the limit of {1} MB of YAML and rules",
                    origin, Limits.ALL_TEXT_BYTES / Limits.MEGABYTE));
        }
    }

    private FilesByPath.Content snapshot(FilesByPath.Content content) {
        try {
            byte[] bytes = content.read();
            textBytes += bytes.length;
            return bytes::clone;
        } catch (IOException failure) {
            return () -> {
                throw failure;
            };
        }
    }

    void refuse(String path, String why) {
        Source source = Source.of(path);
        problems.add(TEXT.matcher(path).matches() ? Problem.error(source, why) : Problem.warning(source, why));
    }

    ModuleFiles files() {
        return new FilesByPath(origin, contents, problems);
    }
}
