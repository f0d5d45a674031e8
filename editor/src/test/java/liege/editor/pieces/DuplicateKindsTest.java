package liege.editor.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.check.ModuleReader;
import liege.editor.ModuleCopies;
import liege.editor.document.Document;
import liege.editor.document.KindSet;
import liege.editor.document.Page;
import liege.load.AddOns;
import liege.model.Problem;
import liege.model.Source;
import liege.model.Trait;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicateKindsTest {
    @TempDir
    Path folder;

    private static Document read(Path module) throws IOException {
        ModuleFiles files = ModuleFiles.open(module);
        return new Document(files, ModuleReader.read(files));
    }

    private static void assertCopiesAreAlike(Document document, KindSet set) {
        DuplicateKinds edit = DuplicateKinds.of(document.module(), set, set.kinds());
        document.perform(edit, null);
        ModuleCopies.reread(document);
        assertThat(document.problems()).noneMatch(Problem::isError);
        KindSet after = set.page().set(document.module()).orElseThrow();
        assertThat(set.kinds())
                .isNotEmpty()
                .allSatisfy(kind -> assertThat(
                                after.kind(edit.ids().get(kind.id())).orElseThrow())
                        .usingRecursiveComparison()
                        .ignoringFields("id", "name")
                        .ignoringFieldsOfTypes(Source.class)
                        .isEqualTo(kind));
    }

    @Test
    void copiesOfLaUlcerasRowsKeepTheirFacesAndEvents() throws IOException {
        Document document = read(ModuleCopies.copy(ModuleCopies.ROOT.resolve("samples/ulcera"), folder));
        for (Page page : List.of(new Page(Page.Sort.ROSTER, "portugal"), new Page(Page.Sort.DECK, "spain"))) {
            assertCopiesAreAlike(document, page.set(document.module()).orElseThrow());
        }
    }

    @Test
    void anAddOnsCopyHasWhatBothLayersSayAndTheTraitsOfItsOriginal() throws IOException {
        Path mod = folder.resolve("mod");
        AddOns.create(
                ModuleCopies.copy(ModuleCopies.ROOT.resolve("editor/src/test/resources/frontier"), folder), mod, "Mod");
        Files.createDirectories(mod.resolve("pieces"));
        Files.writeString(mod.resolve("pieces/army.yaml"), "pieces:\n  scout: {faces: {spent: {fire-power: 3}}}\n");
        Document document = read(mod);
        assertCopiesAreAlike(
                document,
                new Page(Page.Sort.ROSTER, "army").set(document.module()).orElseThrow());
        Map<String, Trait> traits = document.module().table().byKind();
        assertThat(List.of("guard", "veteran", "scout"))
                .allSatisfy(id -> assertThat(traits.get(id + "-2")).isEqualTo(traits.get(id)));
    }
}
