package liege.editor.document;

import java.util.Objects;
import liege.yaml.Splice;
import org.jspecify.annotations.Nullable;

/**
 * What an edit did to one file: a splice, which may also have created or deleted it.
 *
 * @param wholeValues whether a {@code YamlEditor} made it, and so can follow its undoing
 */
public record FileChange(String path, Splice splice, boolean existed, boolean exists, boolean wholeValues) {
    static FileChange between(String path, @Nullable String before, @Nullable String after) {
        Splice splice = Splice.between(Objects.toString(before, ""), Objects.toString(after, ""));
        return new FileChange(path, splice, before != null, after != null, false);
    }

    FileChange inverse() {
        return new FileChange(path, splice.inverse(), exists, existed, wholeValues);
    }

    @Nullable
    String applyTo(@Nullable String text) {
        return exists ? splice.applyTo(Objects.toString(text, "")) : null;
    }
}
