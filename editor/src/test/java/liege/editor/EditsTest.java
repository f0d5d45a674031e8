package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.document.Document;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.ManifestText;
import liege.editor.document.NewIds;
import liege.editor.document.OpenFile;
import liege.editor.document.WriteText;
import liege.editor.map.edit.AddTerrain;
import liege.editor.map.edit.ChangeConnection;
import liege.editor.map.edit.ChangeSpaces;
import liege.editor.map.edit.Connect;
import liege.editor.map.edit.DeleteSpaces;
import liege.editor.map.edit.DeleteTerrain;
import liege.editor.map.edit.Disconnect;
import liege.editor.map.edit.MoveSpaces;
import liege.editor.session.Selection;
import liege.editor.text.LineEnds;
import liege.model.Attribute;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Problem;
import liege.model.Seat;
import liege.model.Space;
import liege.model.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each edit writes. */
class EditsTest {
    @TempDir
    Path folder;

    private Document document;

    private void open(Path module) throws IOException {
        document = WindowOpener.read(module);
    }

    private GameMap map() {
        return document.module().maps().get(0);
    }

    private List<Space> spaces(String... ids) {
        return Stream.of(ids)
                .map(id -> ModuleCopies.space(document.module(), id))
                .toList();
    }

    private Optional<Connection> between(String from, String to) {
        return new Selection.Link(from, to, "").connectionOn(map());
    }

    /** Makes an edit that leaves the module without errors, and returns all the lines that differ from the disk. */
    private List<String> make(Edit edit) {
        document.perform(edit, null);
        ModuleCopies.reread(document);
        assertThat(document.problems()).noneMatch(Problem::isError);
        return document.draft().unsaved().stream()
                .flatMap(file -> ModuleCopies.diff(Objects.toString(file.savedText(), ""), file.text()).stream())
                .toList();
    }

    private List<String> paint(String id, int terrain) {
        return make(ChangeSpaces.terrain(map(), spaces(id), map().terrain().get(terrain)));
    }

    @Test
    void paintingACellOverridesTheGridAndPaintingTheDefaultBackLeavesNoTrace() throws IOException {
        open(ModuleCopies.STRATEGO);
        assertThat(paint("a5", 1)).containsExactly("+  a5: {terrain: lake}");
        assertThat(paint("a5", 0)).isEmpty();
        assertThat(paint("c5", 0)).containsExactly("-  c5: {terrain: lake}");
    }

    @Test
    void theDefaultIsWrittenOutWhereAMergeWouldSupplyAnother() throws IOException {
        open(ModuleCopies.TOWNS);
        assertThat(paint("evora", 0))
                .endsWith("+  evora:   {<<: *wooded, name: Évora, at: [120, 420], terrain: clear}   # far back");
    }

    @Test
    void changingAnAnchoredSpaceLeavesThoseThatMergeItAlone() throws IOException {
        open(ModuleCopies.TOWNS);
        paint("elvas", 0);
        assertThat(spaces("elvas", "evora")).extracting(Space::terrain).containsExactly("clear", "forest");
    }

    @Test
    void movingASpaceChangesOneLine() throws IOException {
        open(ModuleCopies.TOWNS);
        assertThat(make(new MoveSpaces(map(), spaces("merida"), 5, -10)))
                .containsExactly("-    at: [560, 260]   # on the river", "+    at: [565, 250]   # on the river");
    }

    @Test
    void aPlainFortressMakesRoomForAnAttribute() throws IOException {
        open(ModuleCopies.TOWNS);
        make(new ChangeSpaces(
                "", map(), spaces("evora"), KeyChange.of("siege", 2).under("fortress")));
        assertThat(spaces("evora", "elvas"))
                .extracting(space -> space.fortress().attributes().get("siege"))
                .containsExactly(2, 0);
    }

    @Test
    void emptyingAnAttributeThatHasADefaultSaysNone() throws IOException {
        open(ModuleCopies.TOWNS);
        Attribute nation =
                document.module().attributes(Attribute.Subject.SPACES).get(1);
        assertThat(make(new ChangeSpaces("", map(), spaces("merida"), KeyChange.of(nation, null))))
                .containsExactly("+    nation: none");
        assertThat(make(new ChangeSpaces("", map(), spaces("merida"), KeyChange.of(nation, "spain"))))
                .isEmpty();
    }

    @Test
    void deletingASpaceTakesItsConnectionsAndItsPlaceInARegion() throws IOException {
        open(ModuleCopies.TOWNS);
        assertThat(make(new DeleteSpaces(map(), spaces("evora"))))
                .hasSize(4)
                .contains("-  - {between: [elvas, evora]}")
                .anyMatch(line -> line.endsWith("spaces: [elvas]}"));
    }

    @Test
    void deletingACellOmitsItFromTheGrid() throws IOException {
        open(ModuleCopies.STRATEGO);
        assertThat(make(new DeleteSpaces(map(), spaces("c5", "a5"))))
                .containsExactly("-  c5: {terrain: lake}", "+  omit: [c5, a5]");
    }

    @Test
    void aGridConnectionIsOverriddenCutAndMendedWithoutTrace() throws IOException {
        open(ModuleCopies.STRATEGO);
        assertThat(make(new ChangeConnection(
                        "", map(), between("a1", "a2").get(), KeyChange.of("one-way", true, false))))
                .containsExactly("+", "+connections:", "+  - {between: [a1, a2], one-way: true}");
        assertThat(make(new ChangeConnection(
                        "", map(), between("a1", "a2").get(), KeyChange.of("one-way", false, false))))
                .isEmpty();
        make(new ChangeConnection("", map(), between("a1", "a2").get(), KeyChange.of("one-way", true, false)));
        assertThat(make(new Disconnect(map(), between("a1", "a2").get()))).containsExactly("+  cut: [[a1, a2]]");
        assertThat(between("a1", "a2")).isEmpty();
        assertThat(make(new Connect(map(), "a2", "a1", "normal"))).isEmpty();
    }

    @Test
    void theSpacesOfADeletedTerrainTakeTheDefault() throws IOException {
        open(ModuleCopies.TOWNS);
        make(new DeleteTerrain(map(), map().terrain().get(1)));
        assertThat(map().spaces()).extracting(Space::terrain).containsOnly("clear");
    }

    @Test
    void aMapsFirstForestDoesNotCoverIt() throws IOException {
        open(ModuleCopies.TOWNS);
        make(new WriteText("", ModuleCopies.LAND, "spaces:\n  a: {at: [50, 50]}\n"));
        make(new AddTerrain(map(), "forest", "Forest"));
        assertThat(map().terrain()).extracting(Terrain::id).containsExactly("clear", "forest");
    }

    @Test
    void aSeatThatIsOnlyListedCanBeNamed() throws IOException {
        open(ModuleCopies.TOWNS);
        make(ManifestText.edit("", text -> text.put(List.of("seats", "south"), "name", "No")));
        assertThat(document.module().seats()).extracting(Seat::name).containsExactly("north", "No");
    }

    @Test
    void anAddOnWritesOverridesOfItsOwnAndNeverItsBase() throws IOException {
        ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        Path addOn = Files.createDirectory(folder.resolve("winter"));
        Files.writeString(addOn.resolve("module.yaml"), "format: 1\nid: winter\nbase: {id: towns}\n");
        open(addOn);
        assertThat(paint("elvas", 0)).containsExactly("+spaces:", "+  elvas: {terrain: clear}");
        make(new ChangeConnection("", map(), between("badajoz", "elvas").get(), KeyChange.of("toll", 3)));
        assertThat(between("badajoz", "elvas").get().kind()).isEqualTo("river");
        assertThat(document.draft().unsaved()).extracting(OpenFile::path).containsExactly(ModuleCopies.LAND);

        assertThatThrownBy(() -> make(new DeleteSpaces(map(), spaces("merida"))))
                .hasMessageContaining("base module");
        assertThatThrownBy(() -> make(new WriteText("", "base/module.yaml", "")))
                .hasMessageContaining("base module");
        document.undo();
        document.undo();
        assertThat(document.isChanged()).isFalse();
        assertThat(document.draft().files().has(ModuleCopies.LAND)).isFalse();
    }

    @Test
    void anEditOfABrokenFileIsRefusedWithItsLine() throws IOException {
        open(ModuleCopies.TOWNS);
        Edit move = new MoveSpaces(map(), spaces("merida"), 1, 1);
        document.perform(new WriteText("", ModuleCopies.LAND, "name: x\nspaces: {a: 1]\n"), null);
        assertThatThrownBy(() -> make(move)).hasMessageStartingWith("maps/land.yaml: the YAML is broken at line 2");
    }

    @ParameterizedTest
    @CsvSource({
        "Ciudad Rodrigo,ciudad-rodrigo",
        "Évora,evora-2",
        "King's Cross!,kings-cross",
        "Москва,москва",
        "?,space"
    })
    void anIdComesFromTheName(String name, String id) {
        assertThat(NewIds.from(name, "space", Stream.of("evora"))).isEqualTo(id);
    }

    @Test
    void typingKeepsTheLineEndsThatItDoesNotTouch() {
        assertThat(LineEnds.typed("a\r\nb\nc\r\n", "a\nb\nc!\nd\n")).isEqualTo("a\r\nb\nc!\r\nd\r\n");
    }
}
