package liege.editor.refactor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import liege.check.ModuleReader;
import liege.editor.ModuleCopies;
import liege.editor.WindowOpener;
import liege.editor.document.Document;
import liege.editor.document.NamedThing;
import liege.editor.manifest.TranslationTexts;
import liege.load.Loaded;
import liege.model.Layout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenameTest {
    private static final Path FRONTIER = ModuleCopies.ROOT.resolve("editor/src/test/resources/frontier");

    @TempDir
    Path folder;

    private Document document;

    private NamedThing thing(NamedThing.Sort sort, String id) {
        return NamedThing.all(document.module()).stream()
                .filter(thing -> thing.sort() == sort && thing.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private void rename(NamedThing thing, String id, String name) throws IOException {
        Mentions mentions = Mentions.of(thing, document.draft().files());
        assertThat(mentions.harm()).as(thing.title()).isEmpty();
        document.perform(new RenameThing(document.module(), thing, mentions.all(), id, name), null);
        ModuleCopies.reread(document);
        assertThat(Mentions.errors(Loaded.from(document.draft().files())))
                .as(thing.title())
                .isEmpty();
    }

    private String text(String path) {
        return document.draft().text(path);
    }

    @Test
    void everyThingCanBeRenamedAndNamedBackWithoutAnErrorOrAByteChanged() throws IOException {
        document = WindowOpener.read(FRONTIER);
        List<NamedThing> all = NamedThing.all(document.module());
        assertThat(all).extracting(NamedThing::sort).contains(NamedThing.Sort.values());
        for (NamedThing thing : all) {
            rename(thing, "new-id", thing.name());
            NamedThing renamed = thing(thing.sort(), "new-id");
            rename(renamed, thing.id(), renamed.name());
            assertThat(document.draft().unsaved()).as(thing.title()).isEmpty();
        }
    }

    @Test
    void formulasAndTheBracesOfTextsFollowARenameButATablesCellsDoNot(@TempDir Path folder) throws IOException {
        Files.createDirectories(folder.resolve("rules"));
        Files.writeString(folder.resolve("module.yaml"), """
                format: 1
                id: game
                version: 1.0.0
                title: Game
                seats: [red, blue]
                attributes: {seats: {war-chest: integer}}
                packs:
                  turns: {prompt: '= "Pay up" if seat("red").war_chest else "Wait"'}
                """);
        Files.writeString(folder.resolve("rules/events.yaml"), """
                tables:
                  luck: {name: Luck, rows: {1-6: red}, legend: {red: Red wins}}
                events:
                  red:
                    on: turn-options
                    optional: true
                    when: = seat == "red" and
                      seat.war_chest > 0
                    do: [say: "{seat.war_chest} left", either: {Rest: [say: Zzz]}, win: red]
                """);
        document = WindowOpener.read(folder);
        assertThat(TranslationTexts.of(document.module(), document.draft().files()))
                .map(TranslationTexts.Text::text)
                .containsExactly(
                        "Game", "Pay up", "Wait", "Luck", "Red wins", "{seat.war_chest} left", "Rest", "Zzz", "Red");
        rename(thing(NamedThing.Sort.SEAT, "red"), "pink", "pink");
        rename(thing(NamedThing.Sort.ATTRIBUTE, "war-chest"), "gold", "gold");
        assertThat(text("module.yaml")).contains("seat(\"pink\").gold");
        assertThat(text("rules/events.yaml"))
                .contains(
                        "{1-6: red}, legend: {red: Red",
                        "  red:",
                        "seat == \"pink\"",
                        "seat.gold > 0",
                        "{seat.gold} left",
                        "win: pink");
    }

    @Test
    void aTableAndAVariableAreRenamedWhereverTheRulesNameThem() throws IOException {
        document = WindowOpener.read(ModuleCopies.CARD_DRIVEN);
        rename(thing(NamedThing.Sort.VARIABLE, "earthworks"), "field-works", "Earthworks");
        rename(thing(NamedThing.Sort.RESULT_TABLE, "smugglers"), "luck", "Smugglers");
        rename(thing(NamedThing.Sort.RESULT_TABLE, "heavy"), "big", "Heavy fire");
        assertThat(text("module.yaml")).contains("-target.field_works", "= \"big\" if");
        assertThat(text("decks/orders.yaml")).contains("variable: field-works", "roll-on: luck", "\n  smugglers:");
        assertThat(Loaded.from(document.draft().files()).problems()).isEmpty();
    }

    @Test
    void aSeatIsToldFromTheNationAndTheColourThatAreSpeltLikeIt() throws IOException {
        document = WindowOpener.read(FRONTIER);
        rename(thing(NamedThing.Sort.SEAT, "red"), "crimson", "Red");
        assertThat(text("module.yaml"))
                .contains("  crimson: {name: Red, color: red}", "    red: {name: Redland}", "[crimson, blue, random]")
                .contains("camp: {crimson: north, blue: south}");
        assertThat(text("rules/raids.rules"))
                .contains("if piece.nation == \"red\" and piece.owner == \"crimson\":", "# \"red\" moves first");
        assertThat(text("examples/raids.yaml"))
                .contains("by red scores", "crimson.out:", "[crimson raid guard]")
                .doesNotContain("owner: red");
        assertThat(text("pieces/army.yaml")).contains("owners: [crimson, blue]", "nation: red");
    }

    @Test
    void anAttributeChangesInLayoutsRulesAndTheBracesOfTranslations() throws IOException {
        document = WindowOpener.read(FRONTIER);
        rename(thing(NamedThing.Sort.ATTRIBUTE, "fire-power"), "hit-points", "fire-power");
        assertThat(text("layouts/counter.yaml")).contains("\"{hit-points}\"");
        assertThat(text("rules/raids.rules")).contains("{piece.hit_points}").doesNotContain("fire_power");
        assertThat(text("text/es.yaml"))
                .contains("\"{seat} raids with {piece.hit_points}\": \"{seat} asalta con {piece.hit_points}\"");
    }

    @Test
    void aNewNameKeepsItsTranslation() throws IOException {
        document = WindowOpener.read(FRONTIER);
        rename(thing(NamedThing.Sort.PLACE, "mill"), "old-mill", "Old mill");
        assertThat(document.module().translations().get("es"))
                .containsEntry("Old mill", "Molino")
                .doesNotContainKey("Mill");
        assertThat(ModuleCopies.space(document.module(), "old-mill").name()).isEqualTo("Old mill");
    }

    @Test
    void aFileIsRenamedOnDiskAndUndoBringsItBack() throws IOException {
        Path copy = ModuleCopies.copy(FRONTIER, folder);
        document = WindowOpener.read(copy);
        rename(thing(NamedThing.Sort.LAYOUT, "counter"), "disc", "counter");
        List<liege.yaml.FolderSave.Change> changes = document.draft().unsaved().stream()
                .map(file -> new liege.yaml.FolderSave.Change(file.path(), file.onDisk(), file.bytes()))
                .toList();
        new liege.yaml.FolderSave(copy).save(changes, Set.of());
        assertThat(copy.resolve("layouts/counter.yaml")).doesNotExist();
        assertThat(Loaded.from(copy).module().layouts()).extracting(Layout::id).containsExactly("disc");
        document.undo();
        assertThat(document.draft().unsaved()).isEmpty();
    }

    @Test
    void windowsLineEndsAndEncodingsSurvive() throws IOException {
        Path copy = ModuleCopies.copy(FRONTIER, folder);
        Path rules = copy.resolve("rules/raids.rules");
        String text = ("# Año\n" + Files.readString(rules)).replace("\n", "\r\n");
        Files.write(rules, text.getBytes("windows-1252"));
        document = WindowOpener.read(copy);
        rename(thing(NamedThing.Sort.WORD, "red"), "rojo", "Redland");
        assertThat(document.draft().files().read("rules/raids.rules"))
                .isEqualTo(
                        text.replace("nation == \"red\"", "nation == \"rojo\"").getBytes("windows-1252"));
    }

    @Test
    void anIdThatIsTakenOrIsNoIdIsRefused() throws IOException {
        document = WindowOpener.read(FRONTIER);
        List<NamedThing> all = NamedThing.all(document.module());
        NamedThing mill = thing(NamedThing.Sort.PLACE, "mill");
        assertThat(RenameThing.objection(all, mill, "reserve")).isPresent();
        assertThat(RenameThing.objection(all, mill, "old mill")).isPresent();
        assertThat(RenameThing.objection(all, mill, "red")).isEmpty();
        assertThat(RenameThing.objection(all, thing(NamedThing.Sort.LAYOUT, "counter"), "Counter"))
                .isPresent();
    }

    @Test
    void aDeletedAttributeTakesItsValuesWithIt() throws IOException {
        document = WindowOpener.read(FRONTIER);
        NamedThing nation = thing(NamedThing.Sort.ATTRIBUTE, "nation");
        document.perform(
                new DeleteThing(
                        nation, Mentions.of(nation, document.draft().files()).uses()),
                null);
        assertThat(text("pieces/army.yaml")).doesNotContain("nation").contains("    name: Scout\n    fire-power: 1\n");
        // A condition is left to the designer: without it, the element would be drawn on every piece.
        assertThat(ModuleReader.read(document.draft().files()).problems())
                .extracting(problem -> problem.source().file())
                .containsExactly("layouts/counter.yaml");
    }
}
