package liege.editor.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import liege.check.ModuleReader;
import liege.editor.ModuleCopies;
import liege.editor.document.Document;
import liege.editor.document.KindSet;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddKindTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {type: 0..9, default: 0} | {}                    | 1
            {type: 0..9, default: 0} | {foot: {strength: 3}} | 1
            {type: 2..9}             | {foot: {strength: 3}} | 2
            {type: 0..9, default: 4} | {foot: {}}            | 4
            {type: 0..9, default: 0} | {general: {}}         | 0
            {type: text, default: x} | {}                    | x
            """)
    void aNewPieceAmongUnitsCanFight(String attribute, String pieces, String strength) throws IOException {
        Files.writeString(folder.resolve("module.yaml"), """
                format: 1
                id: test
                version: 1.0.0
                title: Test
                seats: {red: {name: Red}}
                attributes: {pieces: {strength: %s}}
                """.formatted(attribute));
        Files.writeString(
                Files.createDirectory(folder.resolve("pieces")).resolve("army.yaml"), "pieces: " + pieces + "\n");
        ModuleFiles files = ModuleFiles.open(folder);
        Document document = new Document(files, ModuleReader.read(files));

        KindSet army = KindSet.all(document.module()).findFirst().orElseThrow();
        document.perform(AddKind.of(document.module(), army, "guard", "Guard"), null);
        ModuleCopies.reread(document);

        assertThat(document.problems()).noneMatch(Problem::isError);
        KindSet after = army.page().set(document.module()).orElseThrow();
        assertThat(after.kind("guard").orElseThrow().attributes().get("strength"))
                .hasToString(strength);
    }
}
