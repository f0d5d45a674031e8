package liege.editor.document;

import java.io.IOException;
import java.util.Objects;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * A text file as it is on disk and as it is in the editor.
 *
 * @param onDisk null, like {@code savedText}, if the disk has no such file
 * @param text null if the editor has no such file
 */
public record OpenFile(
        String path,
        TextFile format,
        byte @Nullable [] onDisk,
        @Nullable String savedText,
        @Nullable String text) {
    public static OpenFile read(ModuleFiles files, String path) throws IOException {
        return of(path, files.has(path) ? files.read(path) : null);
    }

    public static OpenFile of(String path, byte @Nullable [] bytes) {
        TextFile format = TextFile.decode(bytes == null ? new byte[0] : bytes);
        String text = bytes == null ? null : format.text();
        return new OpenFile(path, format, bytes, text, text);
    }

    public OpenFile with(@Nullable String newText) {
        return new OpenFile(path, format, onDisk, savedText, newText);
    }

    OpenFile saved() {
        return new OpenFile(path, format, bytes(), text, text);
    }

    public boolean isChanged() {
        return !Objects.equals(text, savedText);
    }

    public byte @Nullable [] bytes() {
        if (!isChanged()) {
            return onDisk;
        }
        return text == null ? null : format.encode(text);
    }
}
