package liege.editor.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.editor.ModuleCopies;
import liege.editor.document.Document;
import liege.editor.document.Page;
import liege.model.Layout;
import liege.model.Module;
import liege.table.Art;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutFilesTest {
    @TempDir
    Path folder;

    private static Document read(Path module) throws IOException {
        ModuleFiles files = ModuleFiles.open(module);
        return new Document(files, ModuleReader.read(files));
    }

    @Test
    void everyStartingLayoutIsSoundForAnyNumberOfAttributes() {
        for (int numbers = 0; numbers <= 5; numbers++) {
            String declared = IntStream.range(0, numbers)
                    .mapToObj(i -> "n" + i + ": {type: integer, name: 'a \"{b}\" $1\\'}")
                    .collect(Collectors.joining(", ", "{", "}"));
            Map<String, byte[]> files = new HashMap<>();
            files.put(
                    "module.yaml",
                    ("format: 1\nid: t\nseats: [a]\nattributes: {pieces: " + declared + ", cards: " + declared + "}")
                            .getBytes(StandardCharsets.UTF_8));
            Module module = ModuleReader.read(ModuleFiles.of(files)).module();
            for (StartingLayout start : StartingLayout.values()) {
                files.put(
                        "layouts/" + start.id() + ".yaml",
                        start.text(module, List.of()).getBytes(StandardCharsets.UTF_8));
            }
            Reading reading = ModuleReader.read(ModuleFiles.of(files));
            assertThat(reading.problems()).isEmpty();
            assertThat(reading.module().layouts()).hasSize(StartingLayout.values().length);
        }
    }

    @Test
    void changingTheUnitsMovesNothing() throws IOException {
        ModuleCopies.copy(ModuleCopies.STRATEGO, folder);
        Files.writeString(
                folder.resolve("stratego/layouts/card.yaml"),
                Files.readString(ModuleCopies.ROOT.resolve("samples/ulcera/layouts/strategy.yaml")));
        Document document = read(folder.resolve("stratego"));
        for (Layout before : document.module().layouts()) {
            document.perform(new LayoutFile(document.draft(), before).convert(), null);
            ModuleCopies.reread(document);
            Layout after = new Page(Page.Sort.LAYOUT, before.id())
                    .layout(document.module())
                    .orElseThrow();
            assertThat(after.metric()).isTrue();
            assertThat(after)
                    .usingRecursiveComparison()
                    .ignoringFields("metric", "source")
                    .withEqualsForType((one, other) -> Math.abs(one - other) < 0.03, Double.class)
                    .isEqualTo(before);
        }
    }

    @Test
    void aFontThatCannotBeReadIsRefusedAndNoneIsCopied() throws IOException {
        Path module = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        Path good = folder.resolve("My Font-Regular.OTF");
        try (InputStream in = Art.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-Italic.otf")) {
            Files.copy(in, good);
        }
        Path bad = Files.writeString(folder.resolve("page.ttf"), "<html>Not found</html>");
        assertThatThrownBy(() -> LayoutAssets.FONTS.copy(List.of(good, bad), module))
                .hasMessageContainingAll("page.ttf", "not a TrueType or OpenType font");
        assertThat(module.resolve("fonts")).doesNotExist();
        assertThat(LayoutAssets.FONTS.copy(List.of(good), module)).containsExactly("fonts/My-Font-Regular.otf");
        assertThat(module.resolve("fonts/My-Font-Regular.otf")).hasSameBinaryContentAs(good);
    }
}
