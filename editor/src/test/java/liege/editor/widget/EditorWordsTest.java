package liege.editor.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.editor.ModuleCopies;
import liege.text.Words;
import org.junit.jupiter.api.Test;

class EditorWordsTest {
    @Test
    void everyTextOfTheEditorHasItsSpanish() throws IOException {
        Pattern said = Pattern.compile("\\bsay\\(\\s*\"((?:\\\\.|[^\"\\\\])*)\"");
        List<String> texts = new ArrayList<>();
        try (Stream<Path> sources = Files.walk(ModuleCopies.ROOT.resolve("editor/src/main/java/liege/editor"))) {
            for (Path source : sources.filter(Files::isRegularFile).toList()) {
                said.matcher(Files.readString(source))
                        .results()
                        .forEach(call -> texts.add(call.group(1).replace("\\\"", "\"")));
            }
        }
        assertThat(texts).hasSizeGreaterThan(100).allMatch(Words.of(EditorWords.class)::translates);
    }
}
